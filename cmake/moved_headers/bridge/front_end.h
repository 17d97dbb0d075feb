// The path under which this was released.
#pragma once

#include "frontend/front_end.h"
