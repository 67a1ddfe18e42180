// A chain through a power of two of nodes, each `stride` words long and holding the next's number.

// The step is a generator with a full period: one cycle through all nodes, in an order that no
// prefetcher follows.
kernel void linkNodes(global uint *nodes, uint count, uint stride, uint factor, uint increment)
{
    for (uint node = get_global_id(0); node < count; node += get_global_size(0))
        nodes[(ulong)node * stride] = ((node * factor + increment) & (count - 1)) * stride;
}

kernel void chase(global const uint *nodes, uint start, uint steps, global uint *end)
{
    uint at = start;
    for (uint step = 0; step < steps; ++step)
        at = nodes[at];
    *end = at;
}
