static void fillRepeating(int r, size_t offset, size_t size, unsigned first, size_t period)
{
    unsigned char pattern[128];
    for (size_t i = 0; i < period; ++i)
        pattern[i] = (unsigned char)(first + i * PATTERN_FILL_STEP);
    if (region[r].buffer)
        CALL(error = clEnqueueFillBuffer(queue, region[r].buffer, pattern, period, offset, size, NO_EVENTS));
#if USES_SVM
    else
        CALL(error = clEnqueueSVMMemFill(queue, region[r].svm + offset, pattern, period, size, NO_EVENTS));
#endif
    CALL(error = clFinish(queue));
}
