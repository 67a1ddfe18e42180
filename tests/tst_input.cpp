#include "support/support.h"
#include "text/options.h"
#include "text/sizes.h"

#include <rapidcheck.h>

using namespace clmemlab;

class InputTest : public QObject
{
    Q_OBJECT

private slots:
    void sizesAsPeopleTypeThem()
    {
        const std::map<QString, Bytes> sizes{{"4GiB", 4_GiB},
                                             {"4 gb", 4'000'000'000_B},
                                             {"1.5G", 1536_MiB},
                                             {"512M", 512_MiB},
                                             {"2^31", 2_GiB},
                                             {"2^31+1", 2_GiB + 1_B},
                                             {"2^32 - 16", 4_GiB - 16_B},
                                             {"0x80000000", 2_GiB},
                                             {"0x1B", 27_B},
                                             {"0x1e+1", 31_B},
                                             {"4244635648", 4244635648_B},
                                             {"4,244,635,648", 4244635648_B},
                                             {"4 244 635 648 B", 4244635648_B},
                                             {" 8\u00a0GiB\n", 8_GiB},
                                             {"2³¹", 2_GiB},
                                             {"1<<30", 1_GiB},
                                             {"2**10 KiB", 1_MiB},
                                             {".5Gi", 512_MiB},
                                             {"1e9", 1'000'000'000_B},
                                             {"4.2E+09", 4'200'000'000_B},
                                             {"0.1GB", 100'000'000_B},
                                             {"4GiB-1", 4_GiB - 1_B},
                                             {"100 bytes", 100_B},
                                             {"0", 0_B}};
        for (const auto &[text, size] : sizes)
            QVERIFY2(parseSize(text) == size, qPrintable(text));
    }

    void badSizesNameTheirCause()
    {
        const std::map<QString, QString> causes{
            {"", "write it like"},
            {"lots", "write it like"},
            {"4 GiBs", "write it like"},
            {"4G+", "write it like"},
            {"G", "write it like"},
            {"-1", "negative"},
            {"1-2", "negative"},
            {"1.5", "needs a unit"},
            {"1,5G", "comma"},
            {"1,500 GB", "comma"},
            {"2^64", "larger than"},
            {"99999999999999999999999999999999999999999P", "larger than"},
            {QString(500, '1'), "too long"}};
        for (const auto &[text, cause] : causes) {
            const auto size = parseSize(text);
            QVERIFY2(!size && size.error().contains(cause), qPrintable(text));
        }
    }

    void sizesSurviveFormatAndParse()
    {
        QVERIFY(rc::check([](std::uint64_t bits, std::uint8_t shift) {
            const Bytes size{(bits % largestSize.count) << (shift % 50U) & (largestSize.count - 1)};
            RC_ASSERT(
                parseSize(exactSizeText(size).onScreen().section('(', -1).remove(')')).value().count
                == size.count);
            const Bytes rounded = parseSize(sizeText(size).onScreen()).value();
            RC_ASSERT(rounded <= size && size - rounded <= size / 100 + 1_B);
        }));
    }

    void sizesAreNeverRoundedUp()
    {
        QCOMPARE(sizeText(2_GiB - 1_B).onScreen(), "1.99 GiB");
        QCOMPARE(sizeText(2_GiB).onScreen(), "2 GiB");
        QCOMPARE(sizeText(2_GiB + 1_B).onScreen(), "2.00 GiB");
        QCOMPARE(sizeText(1536_MiB).onScreen(), "1.5 GiB");
        QCOMPARE(sizeText(84460699648_B).onScreen(), "78.66 GiB");
    }

    void listsIgnoreCaseOrderAndRepeats()
    {
        QVERIFY(parseKinds("SVM_fine, buffer,buffer,")
                == (std::vector{MemoryKind::Buffer, MemoryKind::SvmFine}));
        QVERIFY(parseKinds("all") == allOf<MemoryKind>());
        QVERIFY(parseKinds("svm").error().contains("svm-coarse"));
        QVERIFY(!parseKinds(""));
        const auto faults = parseFailOn("fault", false).value().findings;
        QVERIFY(std::ranges::is_permutation(faults, [] {
            auto all = allOf<FindingId>();
            std::erase_if(all, std::not_fn(isFault));
            return all;
        }()));
    }

    void devicesByNumberOrName()
    {
        const std::vector<Target> targets{
            {.device = {.name = "GeForce RTX 4090", .type = DeviceType::Gpu}},
            {.device = {.name = "EPYC 7B13"}}};
        const auto names = [&](const QString &typed) {
            QString found;
            for (const Target &target : matchingTargets(targets, typed))
                found += qText(target.device.name).front();
            return found;
        };
        QCOMPARE(names("1"), "E");
        QCOMPARE(names("7"), "");
        QCOMPARE(names("4090"), "G");
        QCOMPARE(names("geforce"), "G");
        QCOMPARE(names("cpu"), "E");
        QCOMPARE(names("ALL"), "GE");
    }
};

QTEST_GUILESS_MAIN(InputTest)
#include "tst_input.moc"
