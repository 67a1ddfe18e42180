#include "memoryInUse.c"
static void checkMemory(size_t before, size_t tooMuch)
{
    usleep(200000); /* some drivers release in the background */
    const size_t after = memoryInUse();
    if (after > before + tooMuch)
        END(1, "actual: %zu B more are in use after all of it was released", after - before);
}
