// The calls that move data, and what is made of one that is broken.

#include "calls/shapes.h"
#include "report/formats/reproducer/reproducer.h"
#include "report/overview.h"
#include "support/reproducers.h"
#include "text/findings.h"
#include "text/types.h"

#include <rapidcheck.h>

using namespace clmemlab;

class CallsTest : public QObject
{
    Q_OBJECT

private slots:
    void everyCallWorksOnEveryDriver_data() { addDriverRows(); }
    void everyCallWorksOnEveryDriver()
    {
        USE_DRIVER_OF_ROW();
        const std::vector kinds{MemoryKind::Buffer, MemoryKind::AllocHostPtr,
                                MemoryKind::UseHostPtr, MemoryKind::SvmCoarse, MemoryKind::SvmFine};
        const Trial trial = measure(planFor({"calls"}, 8_MiB, kinds));
        QCOMPARE(findingNames(trial), "");
        for (const MemoryKind kind : kinds)
            for (const Use use : allOf<Use>())
                QVERIFY2(
                    functionOf(use, kind).empty()
                        || sampleIn(trial, "calls", std::string(nameOf(use)).c_str(), kind).value
                               > 0,
                    std::string(nameOf(use)).c_str());
        for (const char *side : {"pageable", "pinned", "unaligned"})
            QCOMPARE(samplesOf(trial, catalogue::Calls::write, side).size(), kinds.size() * 3);
    }

    void aBrokenCallIsNamedWithItsCause_data()
    {
        QTest::addColumn<QByteArray>("quirks");
        QTest::addColumn<QString>("findings");
        QTest::addColumn<QString>("sentence");
        QTest::addColumn<QString>("advice");
        const auto row = [](const char *quirks, const char *findings, const char *sentence,
                            const char *advice) {
            QTest::newRow(quirks) << QByteArray(quirks) << findings << sentence << advice;
        };
        row("broken=write from=1048577 how=short moves=1M", "corruption",
            "clEnqueueWriteBuffer reports success without moving all",
            "at most 1 MiB in one call, or map");
        row("broken=svm-up how=crash", "crash",
            "clEnqueueSVMMemcpy from the host crashes the process. That happens at any size",
            "To avoid it, map the memory instead.");
        row("broken=svm-down how=crash", "crash", "clEnqueueSVMMemcpy to the host crashes",
            "To avoid it, map the memory instead.");
        row("broken=fill how=crash", "crash", "clEnqueueFillBuffer crashes the process",
            "fill with a kernel");
        row("broken=copy-rect", "corruption", "clEnqueueCopyBufferRect reports success without",
            "copy with a kernel");
        row("broken=write", "corruption", "clEnqueueWriteBuffer reports success without",
            "map the memory");
        row("broken=write how=crash", "crash", "clEnqueueWriteBuffer crashes the process",
            "map the memory");
        row("broken=read how=refuse", "failing-call", "clEnqueueReadBuffer fails with",
            "map the memory");
        row("broken=write-rect from=1M", "corruption", "clEnqueueWriteBufferRect", "at most 104");
        row("broken=read-rect how=no-offset", "corruption", "at an offset",
            "clEnqueueReadBuffer instead");
        row("broken=write-rect how=refuse", "failing-call", "CL_OUT_OF_RESOURCES (-5)",
            "clEnqueueWriteBuffer instead");
        row("broken=read from=1500000 how=refuse", "failing-call", "from 1500000 B on",
            "at most 1499999 B in one call");
        row("broken=read how=long when=odd", "corruption", "outside its range",
            "round the size up");
        row("broken=write when=unaligned from=16", "corruption",
            "With malloc's memory or pinned memory it works",
            "use malloc's memory or pinned memory");
        row("broken=write when=nonblocking", "corruption", "(non-blocking)", "map the memory");
        row("broken=write how=crash from=1M when=large-buffer buffer=2M", "crash", "from 2 MiB",
            "only on allocations of at most");
        row("broken=svm-up how=refuse when=read-only", "failing-call", "(const host memory)",
            "pinned memory");
        row("broken=fill when=pattern-64", "corruption", "(pattern_size 64)", "fill with a kernel");
        row("broken=fill every=13", "intermittent", "of equal tries", "fill with a kernel");
        row("broken=copy when=within", "corruption", "(src_buffer == dst_buffer)",
            "copy with a kernel");
        row("broken=copy-rect how=refuse when=within", "failing-call", "(src_buffer == dst_buffer)",
            "copy with a kernel");
        row("broken=map how=refuse", "failing-call", "clEnqueueMapBuffer",
            "clEnqueueReadBuffer and clEnqueueWriteBuffer");
        row("broken=map how=stale when=sub-buffer", "corruption", "on a sub-buffer",
            "the whole buffer");
        row("broken=map how=elsewhere when=host-pointer", "corruption", "another address",
            "clEnqueueReadBuffer and");
        row("broken=sub-buffer how=no-offset", "corruption",
            "on a sub-buffer silently changes bytes outside", "the whole buffer");
        row("broken=migrate how=crash", "crash", "clEnqueueMigrateMemObjects",
            "leave the call out");
        row("broken=create", "corruption", "CL_MEM_COPY_HOST_PTR", "clEnqueueWriteBuffer instead");
    }
    void aBrokenCallIsNamedWithItsCause()
    {
        QFETCH(const QByteArray, quirks);
        QFETCH(const QString, sentence);
        QFETCH(const QString, advice);
        const MemoryKind kind = quirks.contains("svm")            ? MemoryKind::SvmCoarse
                                : quirks.contains("host-pointer") ? MemoryKind::UseHostPtr
                                                                  : MemoryKind::Buffer;
        const auto pocl = onPocl(quirks);
        const Run run = measureRun(planFor({"single", "calls"}, 8_MiB, {kind}));
        const Trial &trial = run.trials.front();
        QTEST(findingNames(trial), "findings");
        VERIFY_HAS(findingSentence(trial, findingsOf(trial).front()), sentence);
        VERIFY_HAS(findingAdvice(trial, findingsOf(trial).front()), advice);
        QCOMPARE(sizeIn(limitIn(trial, "single", kind)), 8_MiB);
        QCOMPARE(reproducerStatuses(run, quirks), "1 with, 0 without");
    }

    void aHangingCallCostsOneTimeout()
    {
        measureQuirk("", planFor({"calls"}, 8_MiB)); // a cold kernel build must not count as one
        Plan plan = planFor({"calls"}, 8_MiB, {MemoryKind::Buffer, MemoryKind::AllocHostPtr});
        plan.timeout = 2;
        const Trial trial = measureQuirk("broken=fill how=hang", plan);
        QCOMPARE(findingNames(trial), "hang");
        QCOMPARE(std::ranges::count_if(
                     trial.attempts,
                     [](const Attempt &attempt) { return attempt.outcome.status == Status::Hung; }),
                 1);
        QVERIFY(sampleIn(trial, "calls", "copy", MemoryKind::AllocHostPtr).value > 0);
    }

    void transferShowsTheRoutesThatWorkAndFindsTheCause()
    {
        const auto pocl = onPocl("broken=svm-up how=crash");
        const QString text = toPlainText(
            summaryPage(measureRun(planFor({"transfer"}, 8_MiB, {MemoryKind::SvmCoarse}))));
        VERIFY_HAS(text, "clEnqueueSVMMap, working in place");
        VERIFY_HAS(text, "That happens at any size");
        VERIFY_HAS(text, "To avoid it, map the memory instead.");
    }

    void fitMovesOneWholePiece()
    {
        const auto fitText = [](const QByteArray &quirks, Bytes budget) {
            const auto pocl = onPocl(quirks);
            Plan plan = planFor({"fit"}, budget);
            plan.volumes = {parseVolume("20M").value()};
            return toPlainText(summaryPage(measureRun(plan)));
        };
        VERIFY_HAS(fitText("", 64_MiB), "The host wrote and read one whole piece");
        VERIFY_HAS(fitText("", 32_MiB), "in one call was not tested");
        const QString refused = fitText("broken=read how=refuse from=8388609", 64_MiB);
        VERIFY_HAS(refused, "is held in buffer memory, but the host cannot read");
        VERIFY_HAS(refused, "move at most 8 MiB in one call");
    }

    void aSlowAddressGetsItsAlignment()
    {
        for (const char *experiment : {"calls", "transfer"})
            QCOMPARE(
                findingIn(measureQuirk("slow-unless-aligned=256", planFor({experiment}, 32_MiB)),
                          FindingId::SlowUnaligned)
                    .value,
                256.0);
    }

    void aCallThatKeepsItsBufferIsALeak()
    {
        SKIP_UNDER_A_SANITIZER();
        QCOMPARE(findingIn(measureQuirk("broken=fill how=retain", planFor({"calls"}, 256_MiB)),
                           FindingId::Leak)
                     .use,
                 Use::Fill);
    }

    void rectanglesStayWithinTheirRange()
    {
        QVERIFY(rc::check([](std::uint32_t extra, bool atOffset) {
            const Range range{atOffset ? 13_B : 0_B, 256_B + Bytes{extra >> (extra % 32)}};
            const Rect rect = rectWithin(range);
            RC_ASSERT(rect.size() > 0_B);
            for (const Placement &side : {rect.here, rect.there}) {
                RC_ASSERT(rect.extent(side).end() <= range.size);
                RC_ASSERT(side.origin()[0] + rect.width.count <= side.rowPitch.count);
                RC_ASSERT((side.origin()[1] + rect.rows) * side.rowPitch.count
                          <= side.slicePitch.count);
            }
            const Bytes lastRow = rect.startOf(rect.rows * rect.slices - 1, rect.here);
            RC_ASSERT(covers(rect, lastRow) && !covers(rect, lastRow - 1_B));
        }));
    }
};

QTEST_GUILESS_MAIN(CallsTest)
#include "tst_calls.moc"
