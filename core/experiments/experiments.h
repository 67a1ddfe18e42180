#pragma once

#include "model/run.h"

#include <span>

namespace clmemlab {

class Lab;

struct Experiment
{
    std::string_view name;
    std::string_view mainMetric; // where a kind that the device lacks gets its row
    bool byDefault;
    void (*run)(Lab &lab, MemoryKind kind);
    Unit unit = Unit::Bytes; // of the main metric
    int turns = 1;           // that each kind of memory gets
};

// Every experiment, in the order in which they run.
std::span<const Experiment> experiments();

// The experiments and kinds of memory that a plan comes to, in order.
struct Job
{
    const Experiment *experiment;
    MemoryKind kind;
};

std::vector<Job> jobsOf(const Plan &plan);

// Does the lab's plan, all but the steps that earlier workers took.
void runPlan(Lab &lab);

} // namespace clmemlab
