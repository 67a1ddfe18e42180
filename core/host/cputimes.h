#pragma once

#include "host/files.h"

namespace clmemlab {

// Seconds of processor time since some start. The difference of two says who else was at work.
struct CpuTimes
{
    double waiting = 0; // that this process's threads were ready, and had no core
    double own = 0;
    double machine = 0; // of every program, and what a hypervisor took away
    int cores = 0;      // 0 where the kernel does not count
};

CpuTimes cpuTimes(const SystemRoot &root = realRoot());

// A guest sees nothing of the other guests, nor which of its cores share one of the host's.
bool isVirtualMachine(const SystemRoot &root = realRoot());

// Whether, in so many seconds, this process waited for cores or others used a tenth of the machine.
bool wasCrowded(const CpuTimes &before, const CpuTimes &after, double seconds);

} // namespace clmemlab
