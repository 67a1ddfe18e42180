#include "inspect/filejobs.h"
#include "inspect/queries.h"
#include "inspect/records.h"
#include "inspect/values.h"
#include "support/regions.h"

#include <numeric>
#include <random>

using namespace clmemlab;

namespace {

std::optional<Bytes> firstMatch(LiveRegion &region, const QString &query, Element element = {})
{
    const auto place =
        work(region, Find{{0_B, region.size()}, parseQuery(query, element).value()}).place;
    return place ? std::optional(place->offset) : std::nullopt;
}

// Typedefs S0, S1 and so on, of scalars, vectors, arrays, pointers and the earlier ones.
QStringList generatedStructs(int count)
{
    std::mt19937 random(7);
    const auto pick = [&](const QStringList &from) {
        return from[static_cast<qsizetype>(random() % static_cast<std::size_t>(from.size()))];
    };
    QStringList types{"char",   "uchar3", "short",  "ushort2",       "int",
                      "uint8",  "long",   "long3",  "float",         "float3",
                      "float4", "double", "char16", "global char *", "size_t"};
    QStringList declarations;
    for (int index = 0; index < count; ++index) {
        QString members;
        for (auto member = random() % 5 + 1; member > 0; --member)
            members +=
                QString("%1 m%2%3%4; ")
                    .arg(pick(types), QString::number(member), pick({"", "", "", "[2]", "[1][3]"}),
                         random() % 12 == 0 ? " __attribute__((aligned(32)))" : "");
        declarations << QString("typedef %1 { %2} S%3;\n")
                            .arg(pick({"struct", "struct", "struct", "union",
                                       "struct __attribute__((packed))"}),
                                 members, QString::number(index));
        if (index < 3)
            types << QString("S%1").arg(index);
    }
    return declarations;
}

} // namespace

class RegionsTest : public QObject
{
    Q_OBJECT

    std::optional<FreshHome> m_home;

private slots:
    void init() { m_home.emplace(); }

    void everyKindRoundTrips_data() { addDriverRows(); }
    void everyKindRoundTrips()
    {
        USE_DRIVER_OF_ROW();
        const auto session = openSession();
        for (const MemoryKind kind : session->target().device.kinds) {
            const auto region = createRegion(session, {kind, 1_MiB + 3_B, Constant{{0}}});
            work(*region, Write{70001_B, {1, 2}});
            work(*region,
                 RunKernel{"kernel void f(global uchar *m) { m[70003] = m[70001] + m[70002]; }"});
            QCOMPARE(work(*region, Read{{70000_B, 5_B}}).bytes, (Data{0, 1, 2, 3, 0}));
            work(*region, Write{1_MiB + 2_B, {9}});
            QCOMPARE(firstMatch(*region, "9"), 1_MiB + 2_B);
            work(*region, Undo{});
            QCOMPARE(firstMatch(*region, "9"), std::nullopt);
        }
    }

    void structLayoutsAreTheCompilers_data() { addDriverRows(); }
    void structLayoutsAreTheCompilers()
    {
        USE_DRIVER_OF_ROW();
        const QStringList structs = generatedStructs(60);
        QString body;
        Data expected;
        const auto expect = [&](const QString &expression, Bytes value) {
            body += "*out++ = (ulong)(" + expression + ");\n";
            std::ranges::copy(bytesOfBits(value.count, {Scalar::Ulong}),
                              std::back_inserter(expected));
        };
        for (qsizetype index = 0; index < structs.size(); ++index) {
            const Record record = parseRecord(structs.first(index + 1).join(""), 8_B).value();
            expect(QString("sizeof(S%1)").arg(index), record.size);
            // The address of a vector's lane cannot be taken, so its first stands for it.
            for (Member member : record.members)
                if (!member.name.remove(QRegularExpression("\\.(x|s0)$"))
                         .contains(QRegularExpression("\\.([yzw]|s.)$")))
                    expect(QString("__builtin_offsetof(S%1, %2)").arg(index).arg(member.name),
                           member.place.offset);
        }
        const auto region = createRegion(openSession(), {.size = {expected.size()}});
        work(*region,
             RunKernel{(structs.join("") + "kernel void f(global ulong *out) {" + body + '}')
                           .toStdString()});
        QCOMPARE(work(*region, Read{{0_B, region->size()}}).bytes, expected);
    }

    void matchesThatStraddleSlicesAreFound_data() { addDriverRows(); }
    void matchesThatStraddleSlicesAreFound()
    {
        USE_DRIVER_OF_ROW();
        const auto region = createRegion(openSession(), {.size = 17_MiB + 5_B});
        QCOMPARE(firstMatch(*region, "mismatch"), std::nullopt);
        // The ends of an access, a tile, the first slice and the region.
        for (const Bytes edge : {64_B, 256_KiB, 16_MiB, region->size() - 7_B}) {
            for (Bytes at = edge - 7_B; at <= edge; at += 1_B) {
                work(*region, Write{at, parseBytes("'clmemla'").value()});
                QCOMPARE(firstMatch(*region, "'clmemla'"), at);
                QCOMPARE(firstMatch(*region, "mismatch"), at);
                work(*region, Undo{});
            }
        }
    }

    void searchesAndFiguresAgreeWithTheHost_data()
    {
        QTest::addColumn<QByteArray>("quirks");
        QTest::addColumn<int>("scalar");
        QTest::addColumn<bool>("bigEndian");
        QTest::newRow("float") << QByteArray() << int(Scalar::Float) << false;
        QTest::newRow("half, for a GPU")
            << QByteArray("gpu nvml global=4G") << int(Scalar::Half) << true;
        QTest::newRow("short") << QByteArray() << int(Scalar::Short) << true;
        QTest::newRow("ulong, for a GPU")
            << QByteArray("gpu nvml global=4G") << int(Scalar::Ulong) << false;
    }
    void searchesAndFiguresAgreeWithTheHost()
    {
        QFETCH(const QByteArray, quirks);
        QFETCH(const int, scalar);
        QFETCH(const bool, bigEndian);
        const auto pocl = onPocl(quirks);
        const Element element{static_cast<Scalar>(scalar), bigEndian};
        const Bytes size = sizeOf(element.scalar);
        const auto region = createRegion(openSession(), {.size = 600_KiB});
        for (const Bytes offset : {0_B, 3_B, 40_B}) {
            const Range range{offset, size * 70001};
            const Data bytes = work(*region, Read{range}).bytes;
            std::vector<double> finite;
            std::optional<Bytes> firstSmall;
            for (Bytes at; at < range.size; at += size) {
                const double value =
                    numberOf(element.scalar, bitsAt(std::span(bytes).subspan(at.count), element));
                if (std::isfinite(value))
                    finite.push_back(value);
                if (!firstSmall && value >= 100 && value <= 120)
                    firstSmall = offset + at;
            }
            const Figures all =
                work(*region, Summarise{range, element, cellFor(range.size, element.scalar, 1)})
                    .cells.at(0);
            QCOMPARE(all.finite, finite.size());
            QCOMPARE(numberOf(element.scalar, bitsOfKey(element.scalar, all.leastKey)),
                     std::ranges::min(finite));
            QCOMPARE(numberOf(element.scalar, bitsOfKey(element.scalar, all.mostKey)),
                     std::ranges::max(finite));
            QCOMPARE(static_cast<float>(all.mean.value_or(0)),
                     static_cast<float>(std::reduce(finite.begin(), finite.end())
                                        / static_cast<double>(finite.size())));
            QVERIFY(all.intact && !all.zero);
            const auto match =
                work(*region, Find{range, parseQuery("100..120", element).value()}).place;
            QCOMPARE(match ? std::optional(match->offset) : std::nullopt, firstSmall);
        }
    }

    void oclgrindFindsNoFaultInTheKernels()
    {
        const auto driver = onOclgrind();
        const auto session = openSession();
        const auto region = createRegion(session, {.size = 9_KiB + 3_B});
        work(*region, Fill{{5_B, 4_KiB}, Ramp{{Scalar::Float}}});
        work(*region, Fill{{9_KiB, 3_B}, Constant{{7, 8}}});
        QCOMPARE(firstMatch(*region, "hex 07 08 07"), 9_KiB);
        QCOMPARE(firstMatch(*region, "mismatch"), 5_B);
        QCOMPARE(work(*region, Summarise{{5_B, 4_KiB}, {Scalar::Float}, 4_KiB}).cells.at(0).mean,
                 511.5);
        QCOMPARE(qText(session->driverText()), "");
    }

    void theCommandShowsEveryView()
    {
        const auto pocl = onPocl();
        const Folder folder;
        folder.write("in.bin", QByteArray::fromHex("0000c03f0000c07f"));
        QStringList arguments{
            "inspect",  "--size", "1M",   "--load", folder.path("in.bin@2^16"), "--at", "0x10000",
            "--length", "12",     "--as", "float"};
        QVERIFY(runProgram(arguments).out.contains(
            QRegularExpression("0x10000 +1.5 +nan +0 +00 00 c0 3f")));
        for (const char *name : {"a.csv", "a.bin", "a.png", "a.txt"})
            arguments << "-o" << folder.path(name);
        QCOMPARE(runProgram(arguments).status, 0);
        QCOMPARE(folder.read("a.csv"), "offset,value\r\n65536,1.5\r\n65540,nan\r\n65544,0\r\n");
        QCOMPARE(folder.read("a.bin"), folder.read("in.bin") + QByteArray(4, 0));
        QVERIFY(folder.read("a.png").startsWith("\x89PNG") && folder.read("a.txt").contains("nan"));
        QVERIFY(runProgram({"inspect", "--size", "4", "--load", folder.path("in.bin")})
                    .err.contains("does not fit"));
        QVERIFY(runProgram({"inspect", "--size", "1T"}).err.contains("Cannot create 1 TiB"));
        QCOMPARE(runProgram({"inspect", "--size", "1K", "--at", "1K"}).status, 2);
    }

    void aKernelRunsOnceForEachElementThatItTakes()
    {
        const auto pocl = onPocl();
        const auto region = createRegion(openSession(), {.size = 1000_B});
        QCOMPARE(
            work(*region, RunKernel{"kernel void f(global float3 *m) { m[get_global_id(0)] = 1; }",
                                    "", 1000})
                .items,
            62U);
    }
};

QTEST_GUILESS_MAIN(RegionsTest)
#include "tst_regions.moc"
