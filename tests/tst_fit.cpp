#include "control/library/load.h"
#include "report/formats/csv.h"
#include "report/formats/markdown.h"
#include "report/overview.h"
#include "report/sections/fit.h"
#include "report/sections/splitcode.h"
#include "support/reproducers.h"
#include "text/names.h"
#include "text/types.h"
#include <rapidcheck.h>

using namespace clmemlab;

namespace {

QString fitText(const QByteArray &quirks, const QString &volume, Bytes budget,
                std::vector<MemoryKind> kinds = {MemoryKind::Buffer})
{
    const auto pocl = onPocl(quirks);
    Plan plan = planFor({"fit"}, budget, std::move(kinds));
    plan.volumes = parseVolumes(volume.split(';')).value();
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

    void severalArraysAreHeldAtOnce()
    {
        const QString fits = fitText("wall=8M", "3x1024x1024:float;5M", 64_MiB);
        VERIFY_HAS(fits,
                   "The set of 2 arrays, 17 MiB (17825792 B), fits in buffer memory, with some");
        VERIFY_HAS(fits, ",fit,buffer,chunks,,8388608,1,2,");
        VERIFY_HAS(fits, ",fit,buffer,chunks,,5242880,2,1,");
        // Each would fit by itself.
        VERIFY_HAS(fitText("total=20M", "12M;12M", 64_MiB),
                   "does not fit in buffer memory: the shortfall is 4.");
        VERIFY_HAS(fitText("", "12M;12M", 16_MiB), "It would need a budget of 24 MiB");
        VERIFY_HAS(parseVolumes({"1M", "2x2"}).error(), "Array 2: ");
    }

    void theCodeForASplitCompilesAndFindsEveryElement_data()
    {
        QTest::addColumn<int>("kind");
        for (const MemoryKind kind : allOf<MemoryKind>())
            QTest::newRow(std::string(nameOf(kind)).c_str()) << static_cast<int>(kind);
    }
    void theCodeForASplitCompilesAndFindsEveryElement()
    {
        QFETCH(const int, kind);
        const KindFacts facts = factsOf(static_cast<MemoryKind>(kind));
        const Volume volume{{7, 5, 3}, 4_B, "float"};
        const Folder folder;
        folder.write(
            "split.h",
            splitCode("array", volume, chunkOf(volume, 3), static_cast<MemoryKind>(kind)).toUtf8());
        const QByteArray arguments = isPlainHostMemory(static_cast<MemoryKind>(kind)) ? ""
                                     : facts.overPages ? "context, (char *)host,"
                                                       : "context,";
        folder.write("r.c", "#define IS_SVM " + QByteArray::number(facts.family == KindFamily::Svm)
                                + "\n#define ARGUMENTS " + arguments + '\n'
                                + contentOfFile(dataFile("usesplit.c")));
        const Finished done = compileAndRun(folder, "");
        QVERIFY2(done.status == 0, qPrintable(done.out));
        QCOMPARE(done.out, "3 chunks: 180 180 60\n");
    }

    void shapesAndTypesAreNotMisread()
    {
        for (const char *typed :
             {"100x100x100:float", "(100, 100, 100):float", "[100,100,100] float",
              "1,000,000:float", "1,000x1,000:float", "1000,1000:float", "1000 1000 float",
              "100^3:unsigned int", "100^3 unsigned", "100x100x100:np.float32", "10^6:signed int",
              "2e6:np.float16", "500000:unsigned long long", "125000:cl_uint8"})
            QVERIFY2(parseVolume(typed).value_or(Volume{}).size() == 4'000'000_B, typed);
        QCOMPARE(parseVolume("256x256:unsigned int").value().size(), 262144_B);
        QCOMPARE(parseVolume("2^31").value().size(), 2_GiB);
        QCOMPARE(parseVolume("4,244,635,648").value().size(), 4244635648_B);
        for (const auto &[typed, cause] :
             {std::pair{"1024^3:uint8", "uchar for the former or cl_uint8"},
              {"8:int8", "char"},
              {"8:uint16", "ushort"},
              {"8:int16", "short"},
              {"8:FLOAT16", "half"},
              {"100,100,100:float", "100x100x100 or 100100100"},
              {"512 512 float", "512x512"},
              {"512^3", "512^3:float"},
              {"512³", "type"},
              {"512,512,512", "512x512x512"},
              {"4GiB:float", "elements"}}) {
            QVERIFY2(!parseVolume(typed), typed);
            VERIFY_HAS(parseVolume(typed).error(), cause);
        }
        const Volume vectors = parseVolume("8x8:cl_float16").value();
        QVERIFY(parseVolume(volumeArgument(vectors)) == vectors);
        VERIFY_HAS(markdownReport(loadRun(dataFile("format-1/fit.json")).value()),
                   "cl_uint8, 64 MiB");
    }

    void aPieceThatKillsTheWorkerDoesNotFit()
    {
        const QString text = fitText("abort-at=128", "1:double16", 1_MiB);
        VERIFY_HAS(text, "does not fit");
        VERIFY_HAS(text, ",fit,buffer,chunks,,,,,,,count,crashed,");
    }

    void aRefusalWithinTheReportedMaximumIsAFinding()
    {
        const QString text = fitText("max=64M wall=16M late", "24M", 64_MiB);
        VERIFY_HAS(text, "fits in 2 chunks");
        VERIFY_HAS(text, "Fault: Buffers over 16 MiB fail at first use");
        const auto pocl = onPocl("max=64M wall=16M late");
        const QString other = toPlainText(summaryPage(measureRun(planFor({"latency"}, 64_MiB))));
        VERIFY_HAS(other, "Fault: Buffers over 16 MiB fail at first use");
        QVERIFY(!other.contains("No findings"));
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
