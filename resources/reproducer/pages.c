/* Host memory, which is not there until it is touched. */
static char *pages(size_t size)
{
    char *start = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (start == MAP_FAILED)
        END(125, "set-up failed: the host has no %zu B", size);
    return start;
}
