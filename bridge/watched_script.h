// A user's script that runs under probes. It tells of each step, and waits while that is judged.
//
// From the script come pairs of messages: which blocks it has added or let go, then a record whose
// `event` is `program` (with the program after it), `began`, `ended`, `ran` or `finished`. All but
// the first are answered by `let_go_on`. python/fxsmith/watching/session.py fills them in.
//
// While it waits, each Python process that this process starts is a fork of the script's, which has
// its operators and its pass objects.
#pragma once

#include <sys/types.h>

#include <atomic>
#include <map>
#include <optional>

#include "bridge/temporary_folder.h"
#include "engine/formats/wire.h"

namespace fxsmith {

struct SeenProgram {
  std::shared_ptr<Program> program;
  std::string problem;  // Why it is null.
};

class WatchedScript {
 public:
  // `words` are what would have followed `python`. The script has this process's streams.
  WatchedScript(const std::string& python, const std::vector<std::string>& words);
  // For a process that has started this one, and holds the other end of `socket`.
  explicit WatchedScript(int socket);
  WatchedScript(const WatchedScript&) = delete;
  WatchedScript& operator=(const WatchedScript&) = delete;
  ~WatchedScript();

  // Nothing once the script has ended, or `interrupted` is set.
  std::optional<Value> next_event(const std::atomic<bool>& interrupted);
  SeenProgram program(const Value& number) const;
  // How a step can be made again as a subject. Throws Unsupported if the script has gone.
  Value subjects_for(int64_t step, const std::string& method, const Value& input_format) const;
  // The script forgets how to repeat all steps but these, once none is running.
  void let_go_on(const std::vector<int64_t>& kept) const;

  // From now on it runs unwatched.
  void leave();
  bool has_ended();
  void send_signal(int signal) const;
  // Its exit status, or 128 plus the signal that ended it. Zero if it is not our child.
  int wait();

 private:
  void greet();
  void take_news(const Value& news);

  TemporaryFolder folder_;
  int socket_ = -1;
  pid_t pid_ = -1;
  int status_ = 0;
  SharedStorages shared_;
  std::map<int64_t, SeenProgram> programs_;
};

}  // namespace fxsmith
