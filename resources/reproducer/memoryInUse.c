#include <malloc.h>
static size_t kibibytes(const char *path, const char *format)
{
    FILE *file = fopen(path, "r");
    size_t size = 0;
    for (char line[256]; file && fgets(line, sizeof line, file);)
        sscanf(line, format, &size);
    if (!file || fclose(file))
        END(125, "set-up failed: %s cannot be read", path);
    return size << 10;
}

/* By this process, and by the machine as shared memory. */
static size_t memoryInUse(void)
{
    malloc_trim(0);
    return kibibytes("/proc/self/status", "RssAnon: %zu") + kibibytes("/proc/self/status", "RssFile: %zu") + kibibytes("/proc/meminfo", "Shmem: %zu");
}
