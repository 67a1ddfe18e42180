// What docs/architecture.md says about who may use what.
#include "support/support.h"

using namespace clmemlab;

namespace {

Finished runTool(const QString &program, const QStringList &arguments)
{
    QProcess process;
    process.start(program, arguments);
    return waitForExit(process);
}

QString workerPath()
{
    return programPath() + "-worker";
}

} // namespace

class LayoutTest : public QObject
{
    Q_OBJECT

private slots:
    void anIncludeAgainstTheDirectionFailsTheBuild_data()
    {
        QTest::addColumn<QByteArray>("header");
        QTest::addColumn<bool>("allowed");
        for (const char *header : {"\"model/run.h\"", "<QString>"})
            QTest::newRow(header) << QByteArray(header) << true;
        for (const char *header :
             {"\"report/page.h\"", "\"../lab/lab.h\"", "<CL/cl.h>", "<unistd.h>", "<sys/mman.h>"})
            QTest::newRow(header) << QByteArray(header) << false;
    }

    void anIncludeAgainstTheDirectionFailsTheBuild()
    {
        QFETCH(const QByteArray, header);
        QFETCH(const bool, allowed);
        const Folder folder;
        folder.write("text/a.cpp", "#include " + header + '\n');
        const Finished check =
            runTool(CMAKE_PROGRAM, {"-DFOLDER=" + folder.path("text"), "-DALLOWED=text,model", "-P",
                                    QString(SOURCE_FOLDER) + "/cmake/CheckIncludes.cmake"});
        QCOMPARE(check.status == 0, allowed);
        QCOMPARE(check.err.simplified().contains("may not include"), !allowed);
    }

    void theProgramHasNoExperimentAndNoOpenCl()
    {
        const QString program = runTool("nm", {"-C", programPath()}).out;
        const QString worker = runTool("nm", {"-C", workerPath()}).out;
        VERIFY_HAS(program, "clmemlab::Supervisor");
        for (const char *symbol : {"clmemlab::Lab::", "catalogue::Single::run",
                                   "clmemlab::opencl::", " clCreateBuffer"}) {
            QVERIFY2(worker.contains(symbol), symbol);
            QVERIFY2(!program.contains(symbol), symbol);
        }
        QVERIFY(!worker.contains("QString"));
    }

    // The loader's own versions of its symbols say which OpenCL brought each.
    void theWorkerLinksNothingNewerThanOpenCl12()
    {
        const QString imports = runTool("nm", {"-D", "--undefined-only", workerPath()}).out;
        VERIFY_HAS(imports, "clEnqueueFillBuffer@OPENCL_1.2");
        QVERIFY(!imports.contains(QRegularExpression("@OPENCL_[23]")));
    }
};

QTEST_GUILESS_MAIN(LayoutTest)
#include "tst_layout.moc"
