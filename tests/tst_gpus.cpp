// GPUs that the tests cannot have, acted out by PoCL, the quirks layer and a made-up sysfs.
#include "host/card.h"
#include "model/budget.h"
#include "model/largebuffers.h"
#include "report/overview.h"
#include "report/switches.h"
#include "support/support.h"

using namespace clmemlab;

namespace {

// A machine with one card, on bus 3 of a PCI domain that is not the first.
class MadeUpMachine
{
public:
    explicit MadeUpMachine(const QByteArray &vendor, Bytes available = 16_GiB)
    {
        m_folder.write("proc/meminfo", "MemAvailable: " + numberOf(available));
        write("vendor", vendor);
        write("class", "0x030000");
    }

    void write(const QString &name, const QByteArray &content) const
    {
        m_folder.write(card() + name, content);
    }
    void setPool(const QString &pool, Bytes total, Bytes used) const
    {
        write("mem_info_" + pool + "_total", numberOf(total));
        write("mem_info_" + pool + "_used", numberOf(used));
    }
    void connectDisplay() const { write("drm/card0/card0-DP-1/status", "connected\n"); }
    [[nodiscard]] QByteArray counter(const QString &pool) const
    {
        return " counter=" + m_folder.path(card() + "mem_info_" + pool + "_used").toUtf8();
    }
    [[nodiscard]] const Folder &folder() const { return m_folder; }
    static QString card() { return "sys/bus/pci/devices/0002:03:00.0/"; }

    [[nodiscard]] Run run(const QByteArray &quirks, const Plan &plan) const
    {
        const auto pocl = onPocl(quirks);
        const auto supervisor = startRun(plan, m_folder.root());
        finishRun(*supervisor);
        return supervisor->run();
    }
    [[nodiscard]] Trial search(const QByteArray &quirks) const
    {
        return run(quirks, {.experiments = {"single"},
                            .kinds = {MemoryKind::Buffer, MemoryKind::AllocHostPtr}})
            .trials.at(0);
    }

private:
    static QByteArray numberOf(Bytes size)
    {
        return QByteArray::number(quint64{size.count}) + '\n';
    }

    Folder m_folder;
};

constexpr const char *rocm = "gpu platform=rocm vendor=4098 amd-bus=3 ";

// The allowance is in whole MiB of what was free beside clmemlab's own small buffers.
bool isAbout(const Sample &limit, Bytes size)
{
    return sizeIn(limit) <= size && sizeIn(limit) >= size - 1_MiB;
}

} // namespace

#define VERIFY_LIMIT(limit, size, why)                                                             \
    QVERIFY2(isAbout(limit, size), qPrintable(sizeText(sizeIn(limit)).onScreen()));                \
    QCOMPARE((limit).reason, why)

class GpusTest : public QObject
{
    Q_OBJECT

private slots:
    void aSmallGpuShowsItsLimit_data()
    {
        QTest::addColumn<QByteArray>("quirks");
        QTest::newRow("with a display") << QByteArray("gpu nvml display global=512M others=100M");
        QTest::newRow("with no counter") << QByteArray("gpu global=243M");
        QTest::newRow("integrated") << QByteArray("gpu integrated global=243M");
    }

    void aSmallGpuShowsItsLimit()
    {
        QFETCH(const QByteArray, quirks);
        const Trial trial = MadeUpMachine("0").search(quirks + " max=128M wall=128M");
        QCOMPARE(sizeIn(limitIn(trial, "single")), 128_MiB);
        QCOMPARE(limitIn(trial, "single").status, Status::Refused);
    }

    void aCrowdedCardKeepsHalfOfWhatIsLeft()
    {
        const Trial trial = MadeUpMachine("0").search("gpu nvml global=8G others=8092M");
        VERIFY_LIMIT(limitIn(trial, "single"), 50_MiB, Reason::DeviceReserve);
    }

    void rocmIsKeptOnTheCardAndHostPointersAreNotChargedToIt()
    {
        const MadeUpMachine machine("0x1002", 512_MiB);
        machine.setPool("vram", 1_GiB, 896_MiB);
        const QByteArray quirks =
            rocm + QByteArray("global=1G max=1G vram=1G others=896M") + machine.counter("vram");
        const Trial trial = machine.search(quirks);
        QCOMPARE(trial.device.pciAddress, "0002:03:00.0");
        VERIFY_LIMIT(limitIn(trial, "single"), 64_MiB, Reason::DeviceReserve);
        VERIFY_LIMIT(limitIn(trial, "single", MemoryKind::AllocHostPtr), 256_MiB,
                     Reason::HostShare);

        const Run beyond = machine.run(quirks, {.experiments = {"single"},
                                                .kinds = {MemoryKind::Buffer},
                                                .budget = 200_MiB,
                                                .oversubscribe = true});
        VERIFY_HAS(toPlainText(overviewPage(beyond, beyond.trials.at(0))),
                   "is not the card's capacity: the card had 127");
    }

    void anIdleRocmCardIsSearchedOnlyWhileBuffersStayOnIt()
    {
        const MadeUpMachine machine("0x1002");
        machine.setPool("vram", 640_MiB, 0_B);
        const Trial trial = machine.search(rocm + QByteArray("global=640M max=640M vram=640M")
                                           + machine.counter("vram"));
        VERIFY_LIMIT(limitIn(trial, "single"), 624_MiB, Reason::HostFallback);
        QCOMPARE(hostCharge(trial.device, MemoryKind::Buffer, 636_MiB, 640_MiB), 636_MiB);
        QCOMPARE(hostCharge(trial.device, MemoryKind::Buffer, 600_MiB, 640_MiB), 0_B);
    }

    void aSmallCarveOutMeansHostMemory_data()
    {
        QTest::addColumn<QByteArray>("quirks");
        QTest::newRow("older ROCm") << QByteArray(rocm);
        QTest::newRow("newer ROCm") << rocm + QByteArray("integrated");
        QTest::newRow("rusticl") << QByteArray("gpu platform=rusticl vendor=4098");
    }

    void aSmallCarveOutMeansHostMemory()
    {
        QFETCH(const QByteArray, quirks);
        const MadeUpMachine machine("0x1002", 400_MiB);
        machine.connectDisplay();
        machine.setPool("vram", 512_MiB, 500_MiB);
        machine.setPool("gtt", 8_GiB, 1_GiB);
        const Trial trial = machine.search(quirks + " global=8G");
        QVERIFY(!isDiscrete(trial.device));
        VERIFY_LIMIT(limitIn(trial, "single"), 200_MiB, Reason::HostShare);
        machine.setPool("gtt", 8_GiB, 8_GiB - 100_MiB);
        VERIFY_LIMIT(limitIn(machine.search(quirks + " global=8G"), "single"), 50_MiB,
                     Reason::DeviceReserve);
    }

    void aLargeCarveOutIsNotChargedToTheHost()
    {
        const MadeUpMachine machine("0x1002", 256_MiB);
        machine.connectDisplay();
        machine.setPool("vram", 768_MiB, 0_B);
        machine.setPool("gtt", 128_MiB, 0_B);
        const Trial trial =
            machine.search(rocm + QByteArray("integrated global=768M max=768M vram=768M")
                           + machine.counter("vram"));
        VERIFY_LIMIT(limitIn(trial, "single"), 672_MiB, Reason::DeviceReserve);
        VERIFY_LIMIT(limitIn(trial, "single", MemoryKind::AllocHostPtr), 128_MiB,
                     Reason::HostShare);
    }

    void onlyAnApuIsTakenForOne()
    {
        const MadeUpMachine machine("0x1002");
        machine.setPool("vram", 4_GiB, 0_B);
        machine.setPool("gtt", 16_GiB, 0_B);
        const Device device{
            .type = DeviceType::Gpu, .pciAddress = "0002:03:00.0", .globalSize = 16_GiB};
        machine.write("gpu_metrics", "\x78\x01\x01\x03");
        QCOMPARE(usesCarveOut(device, machine.folder().root()), std::nullopt);
        machine.write("gpu_metrics", "\x78\x01\x02\x01");
        QCOMPARE(usesCarveOut(device, machine.folder().root()), std::optional(false));
    }

    void anMi300xIsIdleWithWhatItsDriverHolds()
    {
        const MadeUpMachine machine("0x1002");
        machine.write("class", "0x120000");
        const SystemRoot root = machine.folder().root();
        const Device device{.type = DeviceType::Gpu,
                            .pciAddress = onlyCardEndingIn(":03:00.0", 0x1002, root)};
        QVERIFY(!cardOf(device, root).isIdle());
        machine.setPool("vram", 192_GiB, 284_MiB);
        QVERIFY(cardOf(device, root).isIdle());
        QCOMPARE(cardOf(device, root).freeMemory(), 192_GiB - 284_MiB);
        machine.setPool("vram", 192_GiB, 1_GiB);
        QVERIFY(!cardOf(device, root).isIdle());
        machine.setPool("vram", 192_GiB, 284_MiB);
        machine.connectDisplay();
        QVERIFY(!cardOf(device, root).isIdle());

        // Another card's counter would be worse than none.
        machine.folder().write("sys/bus/pci/devices/0003:03:00.0/vendor", "0x1002");
        machine.folder().write("sys/bus/pci/devices/0003:03:00.0/class", "0x120000");
        QCOMPARE(onlyCardEndingIn(":03:00.0", 0x1002, root), "");
    }

    void arcIsAskedThroughItsKernelDriver_data()
    {
        QTest::addColumn<QString>("driver");
        QTest::newRow("i915") << "i915";
        QTest::newRow("xe") << "xe";
    }

    void arcIsAskedThroughItsKernelDriver()
    {
        SKIP_UNDER_A_SANITIZER();
        QFETCH(const QString, driver);
        const MadeUpMachine machine("0x8086");
        machine.write("drm/renderD128/dev", "226:128");
        machine.folder().write("dev/dri/renderD128", "");
        QVERIFY(QFile::link("/sys/bus/pci/drivers/" + driver,
                            machine.folder().path(MadeUpMachine::card() + "driver")));
        const ScopedEnvironment preloaded(Variables{{"LD_PRELOAD", QUIRKS_LAYER}});
        const QByteArray arc = "gpu platform=intel vendor=32902 global=512M max=128M others=312M";
        VERIFY_LIMIT(limitIn(machine.search(arc), "single"), 136_MiB, Reason::DeviceReserve);
        VERIFY_LIMIT(limitIn(machine.search(arc + " unprivileged"), "single"), 256_MiB,
                     Reason::FreeUnknown);
    }

    void nvidiaBefore510HasACounterToo()
    {
        const auto limitWith = [](const QByteArray &more) {
            const auto pocl = onPocl("gpu nvml global=512M " + more);
            const ScopedEnvironment older(Variables{{"OPENCL_LAYERS", QUIRKS_LAYER_470}});
            return limitIn(measure(planFor({"single"}, 1_GiB)), "single");
        };
        VERIFY_LIMIT(limitWith("others=312M"), 136_MiB, Reason::DeviceReserve);
        VERIFY_LIMIT(limitWith(""), 640_MiB, Reason::GlobalCeiling);
    }

    void aMigPartIsNotGivenTheWholeCardsMemory()
    {
        const Trial trial = MadeUpMachine("0").search("gpu nvml mig global=256M max=64M");
        VERIFY_LIMIT(limitIn(trial, "single"), 128_MiB, Reason::FreeUnknown);
    }

    void aHostPointerCountsTwiceOnNvidiasIntegratedGpus()
    {
        const Plan plan{.experiments = {"single"},
                        .kinds = {MemoryKind::Buffer, MemoryKind::UseHostPtr}};
        const Trial trial = MadeUpMachine("0", 256_MiB)
                                .run("gpu nvml integrated platform=nvidia", plan)
                                .trials.at(0);
        QCOMPARE(sizeIn(limitIn(trial, "single")), 128_MiB);
        QCOMPARE(sizeIn(limitIn(trial, "single", MemoryKind::UseHostPtr)), 64_MiB);
    }

    void switchesFollowTheDriverAndNotTheVendor()
    {
        const auto first = [](const char *platform, Vendor vendor) {
            const auto switches = switchesFor({.vendorId = static_cast<std::uint32_t>(vendor),
                                               .type = DeviceType::Gpu,
                                               .platform = platform});
            return switches.empty() ? QString() : switches.front().setting;
        };
        QCOMPARE(first("rusticl", Vendor::Amd), "");
        QCOMPARE(first("rusticl", Vendor::Intel), "");
        QCOMPARE(first("AMD Accelerated Parallel Processing", Vendor::Amd),
                 "GPU_SINGLE_ALLOC_PERCENT=100");
        QCOMPARE(first("Intel(R) OpenCL Graphics", Vendor::Intel),
                 "CLMEMLAB_INTEL_LARGE_BUFFERS=1");

        // The layer stops wrapping when it gets Intel's flag.
        const ScopedEnvironment large(Variables{{intelLargeBuffers.variable, "1"}});
        QCOMPARE(findingNames(measureQuirk("gpu platform=rusticl vendor=32902 wrap=2M",
                                           planFor({"single"}, 4_MiB))),
                 "address-wrap");
    }

    void aDeviceWithoutUlongIsRefusedByName()
    {
        const Run run = MadeUpMachine("0").run("embedded", planFor({"single"}, 1_MiB));
        VERIFY_HAS(toPlainText(summaryPage(run)),
                   "could not be used: the device has no 64-bit integers");
    }

    void aLaunchThatWouldTripAWatchdogIsLeftOut()
    {
        const Run run = MadeUpMachine("0").run("gpu nvml display global=16G slow-above=0 wall=1G",
                                               planFor({"edges"}, 2_GiB));
        QCOMPARE(sampleIn(run.trials.at(0), "edges", "work_items").reason, Reason::Watchdog);
    }
};

QTEST_GUILESS_MAIN(GpusTest)
#include "tst_gpus.moc"
