#include "pages.c"
/* Aligned to this, and to no more. */
static char *alignedPages(int r, size_t size, size_t alignment)
{
    region[r].pages = pages(region[r].reserved = size + 4 * alignment);
    return alignment ? region[r].pages + 3 * alignment - (size_t)region[r].pages % (2 * alignment) : region[r].pages;
}
