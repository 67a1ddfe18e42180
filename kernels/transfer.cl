// The device's part of a round trip: every 64-bit word becomes 3 * word + 1.
kernel void transform(global ulong2 *memory, uint count)
{
    const uint first = get_group_id(0) * count;
    for (uint i = get_local_id(0); i < count; i += get_local_size(0))
        memory[first + i] = memory[first + i] * 3 + 1;
}

// Byte by byte, so that it works at any alignment.
kernel void copyBytes(global uchar *to, global const uchar *from, uint size)
{
    for (uint i = get_global_id(0); i < size; i += get_global_size(0))
        to[i] = from[i];
}
