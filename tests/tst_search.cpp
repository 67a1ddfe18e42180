#include "search/search.h"
#include "support/support.h"

#include <rapidcheck.h>

#include <random>

using namespace clmemlab;

namespace {

struct Searched
{
    Sample limit;
    std::vector<Attempt> attempts;
};

// `device` says how a size ends, given whether every byte is checked.
Searched simulate(const Search &search, const std::function<Status(Bytes, bool)> &device)
{
    std::vector<Attempt> attempts;
    while (const auto step = nextStep(search, bracketOf(attempts))) {
        if (attempts.size() > 400 || step->size > search.ceiling.size || step->size == 0_B)
            throw std::runtime_error("the search has run away");
        const bool fully = bracketOf(attempts).thorough || step->name == steps::verify;
        attempts.push_back({.step = *step, .outcome = {.status = device(step->size, fully)}});
    }
    return {limitOf(search, bracketOf(attempts)), attempts};
}

auto wallAt(Bytes wall, Status beyond = Status::Refused)
{
    return [=](Bytes size, bool) { return size <= wall ? Status::Ok : beyond; };
}

// Of every magnitude, and often at or beside a power of two.
Bytes anySize()
{
    const auto between = [](std::uint64_t least, std::uint64_t most) {
        return *rc::gen::resize(100, rc::gen::inRange(least, most + 1));
    };
    const std::uint64_t power = std::uint64_t{1} << between(1, 42);
    return {*rc::gen::arbitrary<bool>() ? power + between(0, power) : power - 1 + between(0, 2)};
}

Search anySearch()
{
    const auto perhaps = [] {
        return *rc::gen::arbitrary<bool>() ? std::optional(anySize()) : std::nullopt;
    };
    return {.ceiling = {anySize(), Reason::UserBudget}, .reported = perhaps(), .free = perhaps()};
}

} // namespace

class SearchTest : public QObject
{
    Q_OBJECT

private slots:
    void findsAnyWallExactly()
    {
        QVERIFY(rc::check([](bool crashes, bool lazy) {
            const Search search = anySearch();
            const Bytes wall = anySize() - 1_B;
            const Status beyond = crashes ? Status::Crashed : Status::Refused;
            const Sample limit = simulate(search, [&](Bytes size, bool fully) {
                                     return size <= wall || (lazy && !fully) ? Status::Ok : beyond;
                                 }).limit;
            RC_ASSERT(sizeIn(limit).count == std::min(wall, search.ceiling.size).count);
            RC_ASSERT(limit.status == (wall < search.ceiling.size ? beyond : Status::Budget));
            RC_ASSERT(!limit.high);
        }));
    }

    void findsAnyTotalWithinOnePercent()
    {
        QVERIFY(rc::check([] {
            const Bytes wall = anySize() + 1_MiB;
            const Search search{.ceiling = {wall * 3}, .stride = std::max(anySize(), wall / 50)};
            const Sample limit = simulate(search, wallAt(wall)).limit;
            RC_ASSERT(sizeIn(limit) <= wall && sizeIn(limit).real() >= wall.real() * 0.99);
            RC_ASSERT(limit.high > wall.real());
        }));
    }

    void bracketsAWallOfHangs()
    {
        QVERIFY(rc::check([] {
            const Search search = anySearch();
            const Bytes wall = anySize();
            const auto [limit, attempts] = simulate(search, wallAt(wall, Status::Hung));
            RC_ASSERT(bracketOf(attempts).hangs <= 3);
            RC_ASSERT(sizeIn(limit) <= wall);
            RC_ASSERT(limit.high.value_or(largestSize.real())
                      > std::min(wall, search.ceiling.size).real());
        }));
    }

    void aMovingLimitIsARange()
    {
        for (unsigned seed = 0; seed < 200; ++seed) {
            std::mt19937_64 random(seed);
            const Sample limit =
                simulate({.ceiling = {8_GiB}, .reported = 4_GiB}, [&](Bytes size, bool) {
                    return size <= 3_GiB - Bytes{random() % (512_MiB).count} ? Status::Ok
                                                                             : Status::Refused;
                }).limit;
            QVERIFY2(limit.reason == Reason::Moving, qPrintable(QString::number(seed)));
            QVERIFY(sizeIn(limit) > 2_GiB && limit.low < limit.high
                    && limit.high <= (3_GiB).real());
        }
    }

    void likelyWallsTakeFewAttempts()
    {
        QCOMPARE_LE(
            simulate({.ceiling = {11_GiB}, .reported = 8_GiB}, wallAt(8_GiB)).attempts.size(), 5U);
        QCOMPARE(simulate({.ceiling = {4_GiB}, .reported = 8_GiB}, wallAt(8_GiB)).attempts.size(),
                 1U);
        const Search h100{
            .ceiling = {100_GiB}, .reported = 21254373376_B, .free = 84460699648_B + 3_MiB};
        QCOMPARE_LE(simulate(h100, wallAt(84460699648_B)).attempts.size(), 7U);
    }

    void pressureEndsAsABudgetWithLessVerified()
    {
        const Sample limit = simulate({.ceiling = {8_GiB}}, wallAt(5_GiB, Status::Budget)).limit;
        QCOMPARE(limit.status, Status::Budget);
        QCOMPARE(sizeIn(limit), 4_GiB);
    }

    void anUnfinishedSearchClaimsOnlyWhatWasVerified()
    {
        const std::vector<Attempt> probed{{.step = {"probe", 1_GiB}, .outcome = {}}};
        const Sample limit = limitOf({.ceiling = {8_GiB}}, bracketOf(probed));
        QCOMPARE(limit.status, Status::Cancelled);
        QCOMPARE(sizeIn(limit), 0_B);
    }
};

QTEST_GUILESS_MAIN(SearchTest)
#include "tst_search.moc"
