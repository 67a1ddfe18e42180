static void fillWord(int r, size_t offset, size_t size, cl_uint word)
{
    if (region[r].buffer)
        CALL(error = clEnqueueFillBuffer(queue, region[r].buffer, &word, sizeof word, offset, size, NO_EVENTS));
#if USES_SVM
    else
        CALL(error = clEnqueueSVMMemFill(queue, region[r].svm + offset, &word, sizeof word, size, NO_EVENTS));
#endif
    CALL(error = clFinish(queue));
}
