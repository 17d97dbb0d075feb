// To record the stack of each allocation takes a fifth of a pass target's time. Two frames are the
// fewest with which leaks are still reported. ASAN_OPTIONS wins over this.
#pragma once

// Not weak or inline, or the linker would keep the runtime's own.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming,misc-definitions-in-headers)
extern "C" const char* __asan_default_options() { return "malloc_context_size=2"; }
