#include "report/devices.h"
#include "support/support.h"

#include <csignal>

using namespace clmemlab;

namespace {

// A run whose first large allocation never returns.
std::unique_ptr<Supervisor> stuckRun(const SystemRoot &root = "/")
{
    auto supervisor = startRun(planFor({"single"}, 64_MiB), root);
    const auto stuck = [&] {
        const Attempt *open = supervisor->run().trials.empty()
                                  ? nullptr
                                  : openAttempt(supervisor->run().trials.back());
        return open && open->step.size == 64_MiB && !open->calls.empty();
    };
    return QTest::qWaitFor(stuck, 60'000) ? std::move(supervisor)
                                          : throw std::runtime_error("it never got stuck");
}

constexpr const char *hangsAbove32 = "wall=32M then=hang";

} // namespace

class SupervisorTest : public QObject
{
    Q_OBJECT

private slots:
    void aBrokenDriverHidesNoOther()
    {
        const Folder vendors;
        vendors.write("a.icd", brokenDriver().toUtf8() + "\r\n");
        vendors.write("b.icd", "libno-such-driver.so\n");
        QVERIFY(QFile::copy("/etc/OpenCL/vendors/pocl.icd", vendors.path("c.icd")));
        const ScopedEnvironment drivers({{"OCL_ICD_VENDORS", vendors.path().toUtf8()}});
        const Inventory inventory = takeInventory(vendors.root());
        QCOMPARE(inventory.targets.size(), 1U);
        QCOMPARE(inventory.targets.front().device.platform, "Portable Computing Language");
        QCOMPARE(inventoryProblems(inventory).in(Medium::Screen),
                 (QStringList{"The driver libbroken-driver.so does not work: clGetPlatformIDs "
                              "crashed with SIGABRT. It printed: this driver is broken",
                              "The driver libno-such-driver.so shows no platform: its library or "
                              "its hardware is missing."}));
    }

    void aDriverThatIsRegisteredTwiceIsListedOnce()
    {
        const Folder vendors;
        const QByteArray library =
            QByteArray::fromStdString(readText("/etc/OpenCL/vendors/pocl.icd")).trimmed();
        vendors.write("a.icd", library);
        vendors.write("b.icd", "libpocl.so.2");
        const ScopedEnvironment drivers({{"OCL_ICD_VENDORS", vendors.path().toUtf8()}});
        const Inventory inventory = takeInventory();
        QVERIFY(library != "libpocl.so.2" && inventory.broken.empty());
        QCOMPARE(inventory.targets.size(), 1U);
    }

    void cancelEndsAHungWorker()
    {
        const auto pocl = onPocl(hangsAbove32);
        const auto supervisor = stuckRun();
        supervisor->cancel();
        const Trial &trial = finishRun(*supervisor);
        QCOMPARE(limitIn(trial, "single").status, Status::Cancelled);
        QCOMPARE(findingNames(trial), "");
        QVERIFY(!supervisor->run().complete);
        QTRY_VERIFY(workersOf(QCoreApplication::applicationPid()).isEmpty());
    }

    void aKillFromOutsideIsNotACrash()
    {
        const auto pocl = onPocl(hangsAbove32);
        const auto supervisor = stuckRun();
        kill(static_cast<pid_t>(workersOf(QCoreApplication::applicationPid()).at(0)), SIGKILL);
        const Trial &trial = finishRun(*supervisor);
        QCOMPARE(limitIn(trial, "single").reason, Reason::Killed);
        QCOMPARE(sizeIn(limitIn(trial, "single")), 32_MiB);
        QCOMPARE(findingNames(trial), "");
    }

    // Also on a discrete GPU, whose buffers some drivers back with host memory.
    void hostPressureEndsTheWorker()
    {
        const auto pocl = onPocl(QByteArray("gpu nvml global=4G ") + hangsAbove32);
        const Folder machine;
        machine.write("proc/meminfo", "MemAvailable: 1048576 kB\n");
        const auto supervisor = stuckRun(machine.root());
        machine.write("proc/meminfo", "MemAvailable: 102400 kB\n");
        const Trial &trial = finishRun(*supervisor);
        QCOMPARE(attemptsOf(trial, {"single", MemoryKind::Buffer}).at(0).outcome.reason,
                 Reason::HostPressure);
        QCOMPARE(limitIn(trial, "single").status, Status::Budget);
        QCOMPARE(findingNames(trial), "");
    }

    void aDefaultRunTakesHalfOfWhatIsAvailable()
    {
        const auto pocl = onPocl();
        const Folder machine;
        machine.write("proc/meminfo", "MemAvailable: 204800 kB\n");
        const Trial trial = finishRun(*startRun({.kinds = {MemoryKind::Buffer}}, machine.root()));
        QCOMPARE(sizeIn(limitIn(trial, "single")), 100_MiB);
        QCOMPARE(sizeIn(limitIn(trial, "chunked")), 100_MiB);
        QCOMPARE(samplesOf(trial, {"bandwidth", "read"}).size(), 1U); // only the peak
    }

    void aWorkerIsFirstInLineForTheOomKiller()
    {
        const auto pocl = onPocl(hangsAbove32);
        const auto supervisor = stuckRun();
        const qint64 worker = workersOf(QCoreApplication::applicationPid()).at(0);
        QCOMPARE(readText("/proc/" + std::to_string(worker) + "/oom_score_adj"), "1000\n");
    }

    void aDeviceThatCannotBeOpenedIsGivenUp()
    {
        const Trial trial = measureQuirk("wall=1 then=abort", planFor({"single"}, 1_MiB));
        QCOMPARE(trial.attempts.size(), 3U);
        QCOMPARE(findingNames(trial), "crash");
        QVERIFY(!checkedAnything(trial));
    }
};

QTEST_GUILESS_MAIN(SupervisorTest)
#include "tst_supervisor.moc"
