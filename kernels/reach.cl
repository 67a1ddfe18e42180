// How far a kernel reaches: in work-items, through pointers, and across an address range.

// The last of every 65536 items leaves its number.
kernel void markItems(global ulong *marks)
{
    const ulong item = get_global_id(0);
    if (item % 65536 == 65535)
        marks[item / 65536] = item;
}

// As core/experiments/sharing.cpp has it. Each item walks one list, and every value becomes the sum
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
