// The path under which this was released.
#pragma once

#include "engine/ir/diagnostic.h"
