// The path under which this was released.
#pragma once

#include "engine/trial/observation.h"
