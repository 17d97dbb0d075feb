// The path under which this was released.
#pragma once

#include "fuzz/replay/replay.h"
