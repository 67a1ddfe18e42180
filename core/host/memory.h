#pragma once

#include "host/files.h"
#include "model/run.h"

namespace clmemlab {

// Available is the least of MemAvailable and the headroom of every cgroup above this process.
HostMemory hostMemory(const SystemRoot &root = realRoot());

// What RLIMIT_AS and RLIMIT_DATA leave to this process.
Bytes addressSpaceLeft(const SystemRoot &root = realRoot());

Bytes residentSize(std::int64_t process);

struct ProcessMemory
{
    Bytes resident{};
    std::int64_t minorFaults = 0;
    std::int64_t majorFaults = 0;
};

ProcessMemory ownMemory();
// What this process has from malloc and has not freed. It shows what the resident size is too
// coarse for.
Bytes ownHeap();
// Of the whole machine: shared memory, where integrated GPUs keep their buffers.
Bytes sharedMemory();

} // namespace clmemlab
