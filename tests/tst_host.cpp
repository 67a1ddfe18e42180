#include "host/memory.h"
#include "model/budget.h"
#include "support/examples.h"
#include "support/support.h"

#include <rapidcheck.h>

using namespace clmemlab;

namespace {

void writeMeminfo(const Folder &machine)
{
    machine.write("proc/meminfo", "MemTotal: 16777216 kB\nMemFree: 1 kB\nMemAvailable:   8388608 "
                                  "kB\nSwapTotal: 2048 kB\nSwapFree: 1024 kB\n");
}

QByteArray line(Bytes size)
{
    return QByteArray::number(quint64{size.count}) + '\n';
}

void addCard(const Folder &machine, const QString &address, const QByteArray &vendor,
             const QByteArray &kind = "0x030000\n")
{
    machine.write("sys/bus/pci/devices/" + address + "/vendor", vendor);
    machine.write("sys/bus/pci/devices/" + address + "/class", kind);
}

constexpr HostMemory roomyHost{.available = 64_GiB};
constexpr Conditions idleCard{roomyHost, 7_GiB, true};
constexpr Conditions desktopCard{roomyHost, 7_GiB, false};

} // namespace

class HostTest : public QObject
{
    Q_OBJECT

private slots:
    void availableIsMemAvailableWithoutCgroups()
    {
        const Folder machine;
        writeMeminfo(machine);
        QVERIFY(hostMemory(machine.root()) == (HostMemory{16_GiB, 8_GiB, 1_MiB, 1_MiB}));
    }

    void theTightestAncestorCgroupCounts()
    {
        const Folder machine;
        writeMeminfo(machine);
        machine.write("proc/self/cgroup", "0::/user/job\n");
        machine.write("sys/fs/cgroup/user/job/memory.max", "max\n");
        machine.write("sys/fs/cgroup/user/memory.max", line(6_GiB));
        machine.write("sys/fs/cgroup/user/memory.high", line(4_GiB));
        machine.write("sys/fs/cgroup/user/memory.current", line(3_GiB));
        machine.write("sys/fs/cgroup/user/memory.stat",
                      "active_file 5\ninactive_file " + line(1_GiB));
        QCOMPARE(hostMemory(machine.root()).available, 2_GiB);
    }

    void aContainersVersionOneCgroupCounts()
    {
        const Folder machine;
        writeMeminfo(machine);
        machine.write("proc/self/cgroup", "5:cpu:/\n4:memory:/docker/abc\n");
        machine.write("sys/fs/cgroup/memory/memory.limit_in_bytes", line(2_GiB));
        machine.write("sys/fs/cgroup/memory/memory.usage_in_bytes", line(1_GiB));
        machine.write("sys/fs/cgroup/memory/memory.stat",
                      "inactive_file 0\ntotal_inactive_file " + line(512_MiB));
        QCOMPARE(hostMemory(machine.root()).available, 1536_MiB);
    }

    void resourceLimitsLeaveWhatIsUnused()
    {
        const Folder machine;
        machine.write("proc/self/status", "VmSize:\t 1048576 kB\nVmData:\t 1024 kB\n");
        machine.write("proc/self/limits", "Max data size   unlimited  unlimited  bytes\nMax "
                                          "address space  3221225472  unlimited  bytes\n");
        QCOMPARE(addressSpaceLeft(machine.root()), 2_GiB);
        machine.write("proc/self/limits", "Max data size   3145728  unlimited  bytes\n");
        QCOMPARE(addressSpaceLeft(machine.root()), 2_MiB);
    }

    void defaultAllowances()
    {
        using enum MemoryKind;
        const Device gpu = exampleGpu();
        const Device cpu{.globalSize = 64_GiB};
        QVERIFY(allowanceFor(cpu, Buffer, {}, {roomyHost})
                == (Allowance{32_GiB, Reason::HostShare}));
        QVERIFY(allowanceFor(gpu, Buffer, {}, idleCard)
                == (Allowance{10_GiB, Reason::GlobalCeiling}));
        QVERIFY(allowanceFor(gpu, Buffer, {}, desktopCard)
                == (Allowance{6348_MiB, Reason::DeviceReserve}));
        QVERIFY(allowanceFor(gpu, Buffer, {}, {roomyHost})
                == (Allowance{4098_MiB, Reason::FreeUnknown}));
        QVERIFY(allowanceFor(gpu, SvmCoarse, {}, idleCard)
                == (Allowance{3584_MiB, Reason::SvmShare}));
        QVERIFY(allowanceFor(gpu, SvmCoarse, {}, {roomyHost})
                == (Allowance{2_GiB, Reason::SvmShare}));

        const Conditions smallHost{{.available = 2_GiB}, 7_GiB, true};
        QVERIFY(allowanceFor(gpu, Buffer, {}, smallHost) == (Allowance{8_GiB, Reason::HostShare}));
        QVERIFY(allowanceFor(gpu, UseHostPtr, {}, smallHost)
                == (Allowance{1_GiB, Reason::HostShare}));
    }

    void aBudgetRaisesSharesButOnlyOversubscribingPassesLimits()
    {
        using enum MemoryKind;
        const Device gpu = exampleGpu();
        QCOMPARE(allowanceFor({.globalSize = 64_GiB}, Buffer, {.budget = 1_TiB}, {roomyHost}).size,
                 56_GiB);
        QCOMPARE(allowanceFor(gpu, SvmCoarse, {.budget = 1_TiB}, idleCard).size, 6348_MiB);
        QCOMPARE(allowanceFor(gpu, Buffer, {.budget = 1_TiB}, desktopCard).size, 6348_MiB);
        QCOMPARE(allowanceFor(gpu, Buffer, {.oversubscribe = true}, desktopCard).size, 16_GiB);
        QCOMPARE(
            allowanceFor(gpu, Buffer, {.budget = 42_GiB, .oversubscribe = true}, desktopCard).size,
            42_GiB);
    }

    void noAllowanceTakesMoreThanIsThere()
    {
        QVERIFY(rc::check([](bool unified, bool idle) {
            const auto size = [] {
                return 1_MiB * *rc::gen::resize(100, rc::gen::inRange<std::uint64_t>(1, 200'000));
            };
            const Device device{
                .type = DeviceType::Gpu, .globalSize = size(), .unifiedMemory = unified};
            const Conditions conditions{
                {.available = size()}, std::min(size(), device.globalSize), idle};
            const MemoryKind kind = *rc::gen::elementOf(allOf<MemoryKind>());
            const Plan plan{.budget = size()};
            const Bytes allowed = allowanceFor(device, kind, plan, conditions).size;
            RC_ASSERT((allowed <= plan.budget));
            RC_ASSERT(!livesOnHost(device, kind) || allowed < conditions.host.available);
            RC_ASSERT(unified || !isSvm(kind) || allowed < conditions.deviceFree);
            RC_ASSERT(idle || !reportedMaximum(device, kind) || allowed < conditions.deviceFree);
            RC_ASSERT(std::min({conditions.host.available, *conditions.deviceFree}) < 4_MiB
                      || allowed > 0_B);
        }));
    }

    void gpusThatOpenClLacksAreFound()
    {
        const Folder machine;
        addCard(machine, "0000:00:02.0", "0x8086\n");
        addCard(machine, "0000:00:1f.3", "0x8086\n", "0x040300\n");
        addCard(machine, "0000:01:00.0", "0x10de\n", "0x030200\n");
        addCard(machine, "0000:02:00.0", "0x1002\n");
        const std::vector<Device> known{{.vendorId = 0x1002, .type = DeviceType::Gpu},
                                        {.vendorId = 0x8086, .type = DeviceType::Cpu},
                                        {.type = DeviceType::Gpu, .pciAddress = "0000:01:00.0"}};
        QVERIFY(gpusWithoutOpenCl(known, machine.root())
                == (std::vector<SystemGpu>{{Vendor::Intel, "0000:00:02.0"}}));
    }
};

QTEST_GUILESS_MAIN(HostTest)
#include "tst_host.moc"
