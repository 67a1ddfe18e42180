static void release(int r)
{
    CALL(error = clFinish(queue));
    if (region[r].buffer)
        CALL(error = clReleaseMemObject(region[r].buffer));
#if USES_SVM
    if (region[r].svm && !region[r].pages)
        CALL(clSVMFree(context, region[r].svm));
#endif
    if (region[r].pages)
        munmap(region[r].pages, region[r].reserved);
    memset(&region[r], 0, sizeof region[r]);
}
