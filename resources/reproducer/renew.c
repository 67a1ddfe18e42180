static void renew(void)
{
    for (struct Built *one = built; one->program; ++one)
        CALL(error = clReleaseProgram(one->program));
    memset(built, 0, sizeof built);
    CALL(error = clReleaseCommandQueue(queue));
    CALL(error = clReleaseContext(context));
    CALL(context = clCreateContext(NULL, 1, &device, NULL, NULL, &error));
    CALL(queue = clCreateCommandQueue(context, device, 0, &error));
}
