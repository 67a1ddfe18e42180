// Every device that clinfo lists, under each loader that people have.
#include "report/devices.h"
#include "support/support.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace clmemlab;

class LoadersTest : public QObject
{
    Q_OBJECT

    FreshHome m_home;

private slots:
    void aLoaderWithoutSvmStillServesBuffers()
    {
        const Folder folder;
        folder.write("libOpenCL.so.1",
                     contentOfFile(SYSTEM_LOADER).replace("clSVMAlloc", "clSVMAllox"));
        const ScopedEnvironment old(Variables{{"LD_LIBRARY_PATH", folder.path().toUtf8()}});
        const Trial trial = measureQuirk(
            "", planFor({"single"}, 4_MiB, {MemoryKind::Buffer, MemoryKind::SvmCoarse}));
        QCOMPARE(sizeIn(limitIn(trial, "single")), 4_MiB);
        QCOMPARE(limitIn(trial, "single", MemoryKind::SvmCoarse).status, Status::Unsupported);
    }

    void devicesAndADefaultRun_data()
    {
        QTest::addColumn<Variables>("variables");
        QTest::addColumn<QString>("needs");
        QTest::addColumn<QString>("platform");
        QTest::addColumn<QString>("loader");
        const QByteArray cuda = qgetenv("CLMEMLAB_CUDA_PREFIX") + "/targets/x86_64-linux/lib";
        const QByteArray conda = qgetenv("CLMEMLAB_INTEL_PREFIX") + "/lib";
        const QString pocl = "Portable Computing Language";
        QTest::newRow("CUDA's loader")
            << Variables{{"LD_LIBRARY_PATH", cuda}} << QString(cuda) << pocl << "CUDA's";
        QTest::newRow("rusticl") << Variables{{"RUSTICL_ENABLE", "llvmpipe"}}
                                 << "/etc/OpenCL/vendors/rusticl.icd" << "rusticl" << "ocl-icd";
        QTest::newRow("a loader with its own folder")
            << Variables{{"LD_LIBRARY_PATH", conda}} << QString(conda + "/libOpenCL.so.1")
            << "Intel(R) OpenCL" << "ocl-icd";
        QTest::newRow("no folder for temporary files")
            << Variables{{"TMPDIR", "/proc/none"}} << "/" << pocl << "ocl-icd";
    }

    void devicesAndADefaultRun()
    {
        QFETCH(const Variables, variables);
        QFETCH(const QString, needs);
        QFETCH(const QString, platform);
        QFETCH(const QString, loader);
        if (!QFile::exists(needs) || needs.startsWith("/lib"))
            QSKIP("this loader or driver is not installed");
        const ScopedEnvironment environment(variables);
        QProcess clinfo;
        clinfo.start("clinfo", {"--list"});
        const QString theirs = waitForExit(clinfo).out;
        VERIFY_HAS(theirs, platform);
        const QString ours = runProgram({"devices"}).out.simplified();
        for (const auto &device : QRegularExpression("Device #\\d+: (.*)").globalMatch(theirs))
            VERIFY_HAS(ours, device.captured(1).simplified());

        const Folder folder;
        const Finished run = runProgram({"run", "--device", platform, "--budget", "8M", "--fail-on",
                                         "corruption,crash,hang", "-o", folder.path("a.json")});
        QVERIFY2(run.status == 0, qPrintable(run.err));
        VERIFY_HAS(run.out, "One buffer holds at least 8 MiB");
        const auto device = QJsonDocument::fromJson(folder.read("a.json"))["trials"][0]["device"];
        QCOMPARE(device["platform"].toString(), platform);
        VERIFY_HAS(device["loader"].toString(), loader);
    }

    // As on Mali and Adreno systems: there is no .icd file, and no loader that would read one.
    void libOpenClMayBeTheDriverItself()
    {
        const Folder folder;
        QVERIFY(QFile::link("/usr/lib/oclgrind/liboclgrind-rt.so", folder.path("libOpenCL.so.1")));
        for (const QByteArray &vendors : {folder.path().toUtf8(), QByteArray()}) {
            const ScopedEnvironment alone(
                {{"LD_LIBRARY_PATH", folder.path().toUtf8()}, {"OCL_ICD_VENDORS", vendors}});
            const Inventory inventory = takeInventory();
            QCOMPARE(inventory.targets.size(), 1U);
            QCOMPARE(inventory.targets.front().device.platform, "Oclgrind");
            QCOMPARE(sizeIn(limitIn(measure(planFor({"single"}, 64_KiB)), "single")), 64_KiB);
        }
    }

    void activeLayersAreRecorded()
    {
        QCOMPARE(measureQuirk("", planFor({"single"}, 4_KiB)).device.layers.size(), 0U);
        QCOMPARE(measureQuirk("chatter", planFor({"single"}, 4_KiB)).device.layers,
                 std::vector<std::string>{"libnvidia-ml.so.1"});
    }

    void onlyAMissingDriverIsToBeInstalled()
    {
        const Folder empty;
        {
            const ScopedEnvironment none(Variables{{"OCL_ICD_VENDORS", empty.path().toUtf8()}});
            VERIFY_HAS(inventoryProblems(takeInventory(empty.root())).join(' '), "Install");
        }
        const auto pocl = onPocl();
        const ScopedEnvironment homeless({{"HOME", "/proc/none"}, {"XDG_CACHE_HOME", ""}});
        const Text problems = inventoryProblems(takeInventory(empty.root())).join(' ');
        VERIFY_HAS(problems, "/proc/none/.cache cannot be written");
        QVERIFY(!problems.onScreen().contains("Install"));
        const Inventory hidden{.hidden = {{Vendor::Nvidia, "0000:01:00.0"}},
                               .registered = {"libnvidia-opencl.so.1"}};
        VERIFY_HAS(inventoryProblems(hidden).first(), "Check that you may open /dev/nvidia");
    }
};

QTEST_GUILESS_MAIN(LoadersTest)
#include "tst_loaders.moc"
