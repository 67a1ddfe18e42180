#pragma once

#include "lab/lab.h"

namespace clmemlab {

// Runs experiments in this process, with a clock that only the script moves. PoCL still holds the
// memory and runs the kernels, so every result is real and only the times are made up.
struct Script
{
    // How many times longer a kernel takes, with so much held and on a region that began at
    // `place`.
    std::function<double(Bytes held, Bytes place)> slowdown{};
    double timerFactor = 1; // of the device's own timer
    bool mapsCopy = false;
    // Whether the worker is replaced after a step, counting from 0.
    std::function<bool(int)> restartsAfter{};
    // In place of the plan's experiments.
    std::function<void(Lab &)> work{};
};

struct Performance
{
    Trial trial{};
    int workers = 0;
    std::vector<Replay> replays{}; // of every step that ended, as if it had crashed
};

Performance perform(const Plan &plan, const Script &script = {});

} // namespace clmemlab
