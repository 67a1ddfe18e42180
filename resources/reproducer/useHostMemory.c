static void useHostMemory(int r, size_t size, char *pointer)
{
    region[r].size = size;
    region[r].svm = pointer;
}
