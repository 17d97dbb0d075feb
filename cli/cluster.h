// `fuzz --ray`. The driver is python/fxsmith/cluster.
#pragma once

#include <CLI/CLI.hpp>
#include <string>

#include "fuzz/campaign/campaign.h"

namespace fxsmith::cli {

struct ClusterOptions {
  std::string address;  // Empty for a campaign in this process.
  double stretch = 120;
};

// After the campaign's own options, to which these refer.
void add_cluster_options(CLI::App& command, ClusterOptions& options);

// Replaces this process. Throws InputError if there is no Python.
[[noreturn]] void become_cluster_driver(const CLI::App& command, const ClusterOptions& cluster,
                                        const CampaignOptions& campaign);

}  // namespace fxsmith::cli
