#include "input/types.h"
#include "report/csv.h"
#include "report/overview.h"
#include "support/support.h"
#include <rapidcheck.h>

using namespace clmemlab;

namespace {

QString fitText(const QByteArray &quirks, const QString &volume, Bytes budget,
                std::vector<MemoryKind> kinds = {MemoryKind::Buffer})
{
    const auto pocl = onPocl(quirks);
    Plan plan = planFor({"fit"}, budget, std::move(kinds));
    plan.volume = parseVolume(volume).value();
    const Run run = measureRun(plan);
    return toPlainText(summaryPage(run)).simplified() + toCsv(run);
}

} // namespace

class FitTest : public QObject
{
    Q_OBJECT

private slots:
    void volumesAsPeopleTypeThem()
    {
        for (const char *typed :
             {"1024x1024x1024:float", "1024^3:float", "1024 × 1024 × 1024 : Float32", "1024³ float",
              "(1024, 1024, 1024):float"})
            QVERIFY2(parseVolume(typed) == (Volume{{1024, 1024, 1024}, 4_B, "float"}), typed);
        QCOMPARE(parseVolume("4 GiB").value().size(), 4_GiB);
        QVERIFY(parseVolume("64x64").error().contains("64x64:float"));
        QVERIFY(parseVolume("64x64:flaot").error().contains("flaot"));
        QVERIFY(!parseVolume("0") && !parseVolume("99999^3:double16"));
    }

    void theFewestChunksRespectAnyLimit()
    {
        QVERIFY(rc::check([] {
            const auto upTo = [](std::uint64_t most) {
                return *rc::gen::resize(100, rc::gen::inRange<std::uint64_t>(1, most + 1));
            };
            const Volume volume{{upTo(40), upTo(40), upTo(40)}, 4_B};
            const Bytes limit{upTo(volume.size().count) + 3};
            const std::uint64_t count = fewestChunks(volume, limit);
            RC_ASSERT(chunkOf(volume, count) <= limit
                      && chunkOf(volume, count) * count >= volume.size());
            if (count > 1 && limit >= volume.slice(1))
                RC_ASSERT((chunkOf(volume, count - 1) > limit));
            RC_ASSERT(limit < volume.slice(1) || chunkOf(volume, count) % volume.slice(1) == 0_B);
        }));
    }

    void theVolumeFitsAnR9290xInTwoChunksOrThreeForJava()
    {
        const QString text =
            fitText("gpu global=8G max=4244635648 wall=2G late", "1024^3:float", 5_GiB);
        for (const char *part :
             {"fits in 2 chunks of buffer", "as for Java 3 342 slices",
              "element indices fit int; byte offsets overflow int, but fit uint",
              "In 2 chunks, streaming takes", ",fit,buffer,chunks,,2147483648,,2,,,count,ok,",
              ",portable_chunks,,2147483648,,2,", ",int32_chunks,,1434451968,,3,"})
            QVERIFY2(text.contains(part), qPrintable(text));
    }

    void theOtherAnswers()
    {
        QVERIFY(fitText("total=40M", "64M", 128_MiB)
                    .contains(QRegularExpression(
                        "does not fit in buffer memory: the shortfall is 24[. ]")));
        QVERIFY(fitText("", "64M", 32_MiB)
                    .contains("not tested in buffer memory. It would need a budget of 64 MiB"));
        QVERIFY(fitText("flip=9000000", "30M", 64_MiB).contains("fits in 4 chunks"));
        QVERIFY(fitText("wrap=8M", "30M", 64_MiB, {MemoryKind::Buffer, MemoryKind::SvmFine})
                    .contains("hold it in one piece: svm-fine"));
    }
};

QTEST_GUILESS_MAIN(FitTest)
#include "tst_fit.moc"
