static void readRegion(int r, size_t offset, size_t size, char *into)
{
    if (region[r].buffer)
        CALL(error = clEnqueueReadBuffer(queue, region[r].buffer, CL_TRUE, offset, size, into, NO_EVENTS));
#if USES_SVM
    else
        CALL(error = clEnqueueSVMMemcpy(queue, CL_TRUE, into, region[r].svm + offset, size, NO_EVENTS));
#endif
}
