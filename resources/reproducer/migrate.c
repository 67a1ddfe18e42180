static void migrate(int r, cl_mem_migration_flags flags)
{
    if (region[r].buffer)
        CALL(error = clEnqueueMigrateMemObjects(queue, 1, &region[r].buffer, flags, NO_EVENTS));
#if USES_SVM
    else
        CALL(error = clEnqueueSVMMigrateMem(queue, 1, (const void *[]){region[r].svm}, NULL, flags, NO_EVENTS));
#endif
    CALL(error = clFinish(queue));
}
