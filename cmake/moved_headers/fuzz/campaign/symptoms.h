// The path under which this was released.
#pragma once

#include "fuzz/triage/signature.h"
