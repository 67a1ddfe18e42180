// Device listings as people paste them.
#include "control/library/clinfo.h"
#include "control/library/load.h"
#include "support/support.h"

#include <QStringEncoder>

using namespace clmemlab;

namespace {

QString clinfoOutput(const QStringList &options)
{
    QProcess clinfo;
    clinfo.start("clinfo", options);
    return waitForExit(clinfo).out;
}

Device onlyDeviceIn(const QString &text)
{
    const auto devices = readClinfo(text).devices;
    return devices.size() == 1 ? devices.front() : Device{};
}

QString errorFor(const QByteArray &text)
{
    const Folder folder;
    folder.write("a.txt", text);
    const auto run = loadRun(folder.path("a.txt"));
    return run ? QString() : run.error();
}

} // namespace

class ClinfoTest : public QObject
{
    Q_OBJECT

private slots:
    void clinfoSaysWhatTheWorkerSays()
    {
        const auto pocl = onPocl();
        Device expected = takeInventory().targets.at(0).device;
        expected.driverBuild = expected.loader = "";
        const QString plain = clinfoOutput({});
        const QString quoted =
            "I get this:\n"
            + QString(plain).replace(QRegularExpression(" +"), " ").replace('\n', "\r\n> ");
        for (const QString &text :
             {plain, quoted, clinfoOutput({"--json"}), clinfoOutput({"--raw"})})
            QVERIFY2(onlyDeviceIn(text) == expected, qPrintable(text.left(80)));
        for (const char *prefix : {"- ", "  * ", "12. ", "# ", "+", "| ",
                                   "clinfo.txt:17:", "worker_1  | ", "2027-01-04T10:11:12.123Z ",
                                   "Jan  4 10:11:12 box app[12]: ", "2027-01-04 10:11:12,123 INFO ",
                                   "[  1.5] [info] ", "\x1b[32m"})
            QVERIFY2(onlyDeviceIn(prefix + QString(plain).replace('\n', QString('\n') + prefix))
                         == expected,
                     prefix);
        const Folder folder;
        folder.write("windows.txt", QStringEncoder(QStringEncoder::Utf16,
                                                   QStringEncoder::Flag::WriteBom)(plain + plain));
        QCOMPARE(loadRun(folder.path("windows.txt")).value().trials.size(), 2U);
    }

    void oneGrepAfterAnotherPairsEachDevicesSizes()
    {
        const auto devices =
            readClinfo(
                "$ clinfo | grep 'Global memory size'\n"
                "  Global memory size  8589934592 (8GiB)\n  Global memory size  4294967296 (4GiB)\n"
                "$ clinfo | grep 'Max memory allocation'\n"
                "  Max memory allocation  2147483648 (2GiB)\n  Max memory allocation  1073741824 "
                "(1GiB)\n")
                .devices;
        QCOMPARE(devices.size(), 2U);
        QCOMPARE(devices[0].globalSize, 8_GiB);
        QCOMPARE(devices[0].maxAllocation, 2_GiB);
        QCOMPARE(devices[1].globalSize, 4_GiB);
        QCOMPARE(devices[1].maxAllocation, 1_GiB);
    }

    void dotsBetweenThousandsAreNoDecimalPoint()
    {
        QCOMPARE(
            onlyDeviceIn("Global memory size: 4.294.967.296\nMax memory allocation: 1.073.741.824")
                .globalSize,
            4_GiB);
    }

    void sizesKeepTheirUnits_data()
    {
        QTest::addColumn<QString>("text");
        for (const char *text :
             {"Device name: Example GPU\nGlobal memory size: 4096 MB\nMax memory allocation: 1024 "
              "MB",
              "CL_DEVICE_NAME: Example GPU\nCL_DEVICE_GLOBAL_MEM_SIZE: "
              "4294967296\nCL_DEVICE_MAX_MEM_ALLOC_SIZE: 1073741824",
              " CL_DEVICE_NAME: \t\tExample GPU\n CL_DEVICE_MAX_MEM_ALLOC_SIZE:\t1024 MByte\n "
              "CL_DEVICE_GLOBAL_MEM_SIZE:\t4096 MByte",
              "CL_DEVICE_NAME = Example GPU\nCL_DEVICE_GLOBAL_MEM_SIZE = "
              "4,294,967,296\nCL_DEVICE_MAX_MEM_ALLOC_SIZE = 1.073.741.824",
              "Device Name: Example GPU\nGlobal memory size (MB): 4096\nMax memory allocation "
              "[KB]: 1048576",
              "| Device Name | Example GPU |\n| Global memory size | 4GiB |\n| Max memory "
              "allocation | 1.0 GB |",
              "- **Device Name:** Example GPU\n- **Global memory size**: `4 GB`\n- **Max memory "
              "allocation**: 1,024 MiB"})
            QTest::newRow(qPrintable(QString(text).simplified())) << text;
    }

    void sizesKeepTheirUnits()
    {
        QFETCH(const QString, text);
        const Device device = onlyDeviceIn(text);
        QCOMPARE(device.name, "Example GPU");
        QCOMPARE(device.globalSize, 4_GiB);
        QCOMPARE(device.maxAllocation, 1_GiB);
    }

    void amdsClinfoIsReadToo()
    {
        const auto devices =
            readClinfo(
                "  Device Type:\t CL_DEVICE_TYPE_GPU\n  Vendor ID:\t 1002h\n  Board name:\t Card\n "
                " "
                "Max memory allocation:\t 1000\n  Global memory size:\t 4000\n  Name:\t Chip\n"
                "  Device Type:\t CL_DEVICE_TYPE_CPU\n  Board name:\n  Max memory allocation:\t "
                "5\n  "
                "Global memory size:\t 9\n  Name:\t Host\n")
                .devices;
        QCOMPARE(devices.size(), 2U);
        QVERIFY(devices[0].name == "Card (Chip)" && devices[0].vendorId == 0x1002
                && devices[0].maxAllocation == 1000_B);
        QVERIFY(devices[1].name == "Host" && devices[1].type == DeviceType::Cpu);
    }

    void excerptsAreRead()
    {
        QCOMPARE(readClinfo("Max memory allocation: 1\nGlobal memory size: 2\nName: A\nMax memory "
                            "allocation: 3\nGlobal memory size: 4\nName: B")
                     .devices.at(1)
                     .maxAllocation,
                 3_B);
        const QString sizes =
            "  Max memory allocation:  1000000000\n  Global memory size:  4000000000\n";
        QCOMPARE(
            readClinfo("  Board name:  Card One\n" + sizes + "  Board name:  Card Two\n" + sizes)
                .devices.at(1)
                .name,
            "Card Two");
        QCOMPARE(onlyDeviceIn(sizes + "  Global Memory cache line  64 bytes").cacheLine, 64_B);
        QVERIFY(supports(
            onlyDeviceIn(
                sizes
                + "  Coarse-grained buffer sharing   Yes      Fine-grained buffer sharing   Yes"),
            MemoryKind::SvmFine));
        QVERIFY(!supports(
            onlyDeviceIn(
                sizes
                + "  Fine-grained buffer sharing   No      Coarse-grained buffer sharing   Yes"),
            MemoryKind::SvmFine));
    }

    void whatIsNotUnderstoodIsRefusedOrNamed()
    {
        VERIFY_HAS(errorFor("Number of platforms          0\n"), "clinfo found no platform");
        VERIFY_HAS(errorFor("Global memory size  4294967296 (4GiB)\nMax memory allocation  1073"),
                   "cut off");
        VERIFY_HAS(errorFor("Global memory size: 4096 pages\nMax memory allocation: 1024 pages"),
                   "unit");
        QCOMPARE(readClinfo("Device Name A\nGlobal memory size 2\nMax memory allocation 1\nDevice "
                            "Name B\nGlobal memory size 2")
                     .leftOut,
                 QStringList{"B"});
    }
};

QTEST_GUILESS_MAIN(ClinfoTest)
#include "tst_clinfo.moc"
