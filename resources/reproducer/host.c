#include "pages.c"
/* The mapping of a region, or with 0 ordinary memory. */
static char *host(int r)
{
    if (r == 0 && !region[0].mapped)
        region[0].mapped = pages(HOST_SIZE);
    return region[r].mapped;
}
