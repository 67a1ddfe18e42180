// How far a kernel reaches: in work-items, through pointers, and across an address range.

// The last of every 65536 items leaves its number. It is picked by its group, because Intel's CPU
// compiler of 2026 drops all but the first at any size when the global id picks it.
kernel void markItems(global ulong *marks)
{
    if (get_group_id(0) % 1024 == 1023 && get_local_id(0) == 63)
        marks[get_group_id(0) / 1024] = get_global_id(0);
}

// As experiments/sharing.cpp has it. Each item walks one list, and every value becomes the sum
// of those up to it.
typedef struct Node
{
    global struct Node *next;
    ulong value;
} Node;

kernel void walkPointers(global ulong *heads)
{
    ulong sum = 0;
    for (global Node *node = (global Node *)heads + get_global_id(0); node; node = node->next)
        node->value = sum += node->value;
}

kernel void walkFlattened(global ulong *values, uint length)
{
    ulong sum = 0;
    for (uint place = 0; place < length; ++place) {
        const uint at = place * get_global_size(0) + get_global_id(0);
        values[at] = sum += values[at];
    }
}

// Each item reads the word that the host left at one place, and writes its complement after it.
kernel void touchPlaces(global ulong *memory, global const ulong *places)
{
    const ulong word = places[get_global_id(0)] / 8;
    memory[word + 1] = ~memory[word];
}
