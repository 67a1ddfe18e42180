#include "calls/tester.h"

#include "calls/shapes.h"
#include "lab/hostwork.h"

namespace clmemlab {

namespace {

// Says whether a call left the first wrong byte as it was, or should not have touched it.
void explain(Outcome &outcome, const Rect &rect)
{
    if (!outcome.mismatch || outcome.mismatch->actual.empty()
        || outcome.reason == Reason::BeyondRange)
        return;
    Mismatch &mismatch = *outcome.mismatch;
    const bool onHost = outcome.reason == Reason::HostDisagrees;
    const std::size_t count = std::min<std::size_t>(mismatch.actual.size(), 2);
    const bool isAsItWas = std::ranges::equal(
        std::span(mismatch.actual).first(count), std::span(mismatch.expected).first(count),
        [&](std::uint8_t actual, std::uint8_t expected) {
            return actual == (onHost ? blankByte : static_cast<std::uint8_t>(~expected));
        });
    mismatch.unwritten.reset();
    if (!covers(rect, mismatch.offset))
        outcome.reason = Reason::BeyondRange;
    else if (isAsItWas)
        outcome.reason = Reason::NotMoved;
}

void checkMove(const Link &link, const Rect &rect, const std::function<void()> &check)
{
    Outcome outcome = outcomeOf([&] { link.blamingLastMove(check); });
    if (outcome.ok())
        return;
    explain(outcome, rect);
    throw Failure{outcome};
}

} // namespace

void CallTester::test(Use use, HostSide side, Range range)
{
    try {
        testOnce(use, side, range);
    } catch (const Failure &) {
        m_region.reset(); // the next call must not be blamed for what this one left
        throw;
    }
}

void CallTester::testOnce(Use use, HostSide side, Range range)
{
    // Of SVM, only what clSVMAlloc has made can be migrated, and only from OpenCL 2.1 on.
    const bool canMigrate =
        !isSvm(m_kind)
        || (!isPlainHostMemory(m_kind) && openClVersion(m_lab->device().version) >= 210);
    if (functionOf(use, m_kind).empty() || (use == Use::Migrate && !canMigrate))
        throw notForKind();
    if (use == Use::Create) {
        create(range);
        return;
    }
    const View whole{&region()};
    const Range tail = tailOf(range);
    switch (use) {
    case Use::Create:
    case Use::Addressing:
        m_lab->prover().check(*whole.region, {0_B, m_size}, prepare({0_B, m_size}));
        break;
    case Use::Map:
        map(whole, range, Access::Read, Access::Overwrite);
        map(whole, tail, Access::ReadWrite, Access::ReadWrite);
        break;
    case Use::Read:
        read(whole, side, range, Form::Blocking);
        read(whole, side, tail, Form::NonBlocking);
        break;
    case Use::Write:
        write(whole, side, range, Form::Blocking);
        write(whole, side, tail, Form::NonBlocking);
        if (side == HostSide::Pageable)
            write(whole, side, tail, Form::FromReadOnly);
        break;
    case Use::ReadRect: readRect(side, rectWithin(range)); break;
    case Use::WriteRect: writeRect(side, rectWithin(range)); break;
    case Use::Fill:
        fill(whole, range, 4_B);
        for (Bytes size = 1_B; size <= Repeating::largest; size = size * 2)
            fill(whole, tail, size);
        break;
    case Use::Copy: {
        const RegionPtr other = allocate(m_size);
        copy(whole, range, *other);
        copy(whole, tail, *other);
        if (const Bytes half = tail.size / 2; half > 0_B)
            copyWithin({.width = half, .here = {tail.offset}, .there = {tail.offset + half}});
        break;
    }
    case Use::CopyRect:
        copyRect(rectWithin(range));
        copyWithin(firstSliceToNext(rectWithin({range.offset, tail.size})));
        break;
    case Use::Migrate: migrate(); break;
    case Use::SvmCopy: thereAndBack(side, range); break;
    case Use::SubBuffer: subBuffer(range); break;
    }
}

// A buffer can also be made with the host's data in it.
void CallTester::create(Range range)
{
    constexpr Bytes mostCopied = 256_MiB;
    const Range all{0_B, range.size};
    if (!isSvm(m_kind) && all.size <= mostCopied) {
        m_region.reset();
        allocate(all.size); // a refusal of the size is not the fault of the copy
        const Seed seed = m_lab->nextSeed();
        std::uint8_t *host = m_host->of(HostSide::Pageable, all.size);
        fillOnHost(m_lab->link(), host, Rect::of(all), seed);
        const RegionPtr made = m_lab->allocate({.kind = m_kind, .size = all.size, .content = host});
        checkMove(m_lab->link(), Rect::of(all), [&] { m_lab->prover().check(*made, all, seed); });
    }
    region();
}

// To read, and then to write.
void CallTester::map(View view, Range range, Access reading, Access writing)
{
    // A discrete GPU maps through a copy on the host, whose room this holds.
    HostPages room;
    if (!livesOnHost(m_lab->device(), m_kind)) {
        m_host->makeRoomFor(range.size);
        room = m_lab->allocateOnHost(range.size);
    }
    Link &link = m_lab->link();
    const Rect rect = Rect::of(range);
    const Seed seed = prepare(range);
    Mapping seen(*view.region, view.inside(range), reading);
    checkMove(link, rect, [&] {
        checkOnHost(link, seen.bytes().data(), rect, seed);
        if (region().hostAddress()
            && seen.bytes().data() != region().hostAddress() + range.offset.count)
            throw Failure{{.status = Status::Corrupted, .reason = Reason::WrongAddress}};
    });
    seen.unmap();
    expectRestored(rect, seed, [&] {
        Mapping written(*view.region, view.inside(range), writing);
        fillOnHost(link, written.bytes().data(), rect, seed);
        written.unmap();
    });
}

void CallTester::read(View view, HostSide side, Range range, Form form)
{
    const Rect rect = Rect::of(range);
    std::uint8_t *host = m_host->of(side, range.size);
    const Seed seed = prepare(range);
    blankOnHost(m_lab->link(), host, rect);
    view.region->read(view.inside(range).offset, {host, range.size.count}, form);
    checkMove(m_lab->link(), rect, [&] { checkReadOnHost(m_lab->link(), host, rect, seed); });
}

void CallTester::write(View view, HostSide side, Range range, Form form)
{
    std::uint8_t *host = m_host->of(side, range.size);
    const Seed seed = prepare(range);
    fillOnHost(m_lab->link(), host, Rect::of(range), seed);
    expectRestored(Rect::of(range), seed, [&] {
        view.region->write(view.inside(range).offset, {host, range.size.count}, form);
    });
}

void CallTester::readRect(HostSide side, const Rect &rect)
{
    std::uint8_t *host = m_host->of(side, rect.extent(rect.there).end());
    const Seed seed = prepare(rect.extent(rect.here));
    blankOnHost(m_lab->link(), host, rect);
    region().read(rect, host);
    checkMove(m_lab->link(), rect, [&] { checkReadOnHost(m_lab->link(), host, rect, seed); });
}

void CallTester::writeRect(HostSide side, const Rect &rect)
{
    std::uint8_t *host = m_host->of(side, rect.extent(rect.there).end());
    const Seed seed = prepare(rect.extent(rect.here));
    fillOnHost(m_lab->link(), host, rect, seed);
    expectRestored(rect, seed, [&] { region().write(rect, host); });
}

void CallTester::fill(View view, Range wanted, Bytes patternSize)
{
    const Range range = alignedWithin(wanted, patternSize);
    if (range.size == 0_B)
        return;
    Prover &prover = m_lab->prover();
    const Range all = around(range);
    const Range before{all.offset, range.offset - all.offset};
    const Bytes lastAccess = roundDown(range.end(), accessAlignment);
    const Range after{lastAccess, all.end() - lastAccess};
    const Seed seed = m_lab->nextSeed();
    const Repeating pattern{static_cast<std::uint8_t>(seed), patternSize};
    prover.fill(region(), all, seed);
    view.region->fill(view.inside(range), pattern);
    checkMove(m_lab->link(), Rect::of(range), [&] {
        prover.check(region(), range, pattern);
        prover.check(region(), before, seed);
        // A check begins on a whole access, so the pattern is put back that far.
        prover.fill(region(), {lastAccess, range.end() - lastAccess}, seed);
        prover.check(region(), after, seed);
    });
}

// To another offset in another region, and back.
void CallTester::copy(View view, Range range, Region &other)
{
    const Range there{range.offset / 2, range.size};
    const Seed seed = prepare(range);
    other.copy(there, *view.region, view.inside(range).offset);
    expectRestored(Rect::of(range), seed,
                   [&] { view.region->copy(view.inside(range), other, there.offset); });
}

// To a later place in the same region, and back.
void CallTester::copyWithin(const Rect &rect)
{
    const auto move = [this](const Rect &part) {
        if (part.here.rowPitch == 0_B)
            region().copy(part.extent(part.here), region(), part.there.offset);
        else
            region().copy(part, region());
    };
    const Range source = rect.extent(rect.here);
    const Seed seed = prepare(source);
    move(rect.reversed());
    spoil(rect, seed);
    move(rect);
    const Bytes begin = around(source).offset;
    checkMove(m_lab->link(), rect,
              [&] { m_lab->prover().check(region(), {begin, source.end() - begin}, seed); });
}

void CallTester::copyRect(const Rect &rect)
{
    const RegionPtr other = allocate(m_size);
    const Seed seed = prepare(rect.extent(rect.here));
    other->copy(rect.reversed(), region());
    expectRestored(rect, seed, [&] { region().copy(rect, *other); });
}

void CallTester::migrate()
{
    const Range all{0_B, m_size};
    const Seed seed = prepare(all);
    region().migrate(Migration::ToHost);
    region().migrate(Migration::ToDevice);
    checkAround(Rect::of(all), seed);
}

// With no kernel in between, which would make a lazy driver catch up.
void CallTester::thereAndBack(HostSide side, Range range)
{
    const Rect rect = Rect::of(range);
    const std::span host(m_host->of(side, range.size), range.size.count);
    const Seed seed = m_lab->nextSeed();
    fillOnHost(m_lab->link(), host.data(), rect, seed);
    region().write(range.offset, host, Form::NonBlocking);
    blankOnHost(m_lab->link(), host.data(), rect);
    region().read(range.offset, host, Form::NonBlocking);
    try {
        checkMove(m_lab->link(), rect,
                  [&] { checkReadOnHost(m_lab->link(), host.data(), rect, seed); });
    } catch (Failure &failure) {
        if (failure.outcome.call)
            failure.outcome.call->use = Use::SvmCopy; // either way may have lost it
        throw;
    }
}

// A kernel works through a sub-buffer, and the parent must show it. So must each call that works
// on the parent.
void CallTester::subBuffer(Range range)
{
    const Bytes alignment = std::max(m_lab->device().baseAlignment, Repeating::largest);
    for (const Range wanted : {range, tailOf(range)}) {
        const Bytes base = roundUp(wanted.offset, alignment);
        const Range part{base, wanted.end() - base};
        if (part.size == 0_B)
            continue;
        const RegionPtr sub = m_lab->driver().subRegion(region(), part);
        const Seed seed = prepare(part);
        expectRestored(Rect::of(part), seed,
                       [&] { m_lab->prover().invert(*sub, Rect::of({0_B, part.size})); });
        if (wanted != tailOf(range))
            continue;
        const auto works = [&](Use use) {
            return std::ranges::none_of(allOf<MemoryKind>(), [&](MemoryKind kind) {
                return !isSvm(kind) && failureOf(m_lab->trial(), use, kind);
            });
        };
        const View view{sub.get(), base};
        const Range inner{base + part.size / 3, part.size - part.size / 3};
        if (works(Use::Read))
            read(view, HostSide::Pageable, inner, Form::Blocking);
        if (works(Use::Write))
            write(view, HostSide::Pageable, inner, Form::Blocking);
        if (works(Use::Map))
            map(view, inner, Access::Read, Access::Overwrite);
        if (works(Use::Fill))
            fill(view, inner, 4_B);
    }
}

// A kernel uses it first, so that a late failure is not blamed on a call.
RegionPtr CallTester::allocate(Bytes size)
{
    m_host->makeRoomFor(size);
    RegionPtr made = m_lab->allocate(m_kind, size);
    const Range start{0_B, std::min(size, 64_KiB)};
    const Seed seed = m_lab->nextSeed();
    m_lab->prover().fill(*made, start, seed);
    m_lab->prover().check(*made, start, seed);
    return made;
}

Region &CallTester::region()
{
    if (!m_region)
        m_region = allocate(m_size);
    return *m_region;
}

Seed CallTester::prepare(Range range)
{
    const Seed seed = m_lab->nextSeed();
    m_lab->prover().fill(region(), around(range), seed);
    return seed;
}

void CallTester::spoil(const Rect &rect, Seed seed)
{
    m_lab->prover().invert(region(), rect);
    // Had that kernel not run, a call that moves nothing would pass.
    const Range last{rect.extent(rect.here).end() - 1_B, 1_B};
    if (!firstMismatch(m_lab->prover().peek(region(), last), last.offset, seed))
        throw notCovered(rect.here.offset);
}

void CallTester::expectRestored(const Rect &rect, Seed seed, const std::function<void()> &move)
{
    spoil(rect, seed);
    move();
    checkAround(rect, seed);
}

void CallTester::checkAround(const Rect &rect, Seed seed)
{
    checkMove(m_lab->link(), rect,
              [&] { m_lab->prover().check(region(), around(rect.extent(rect.here)), seed); });
}

Range CallTester::around(Range range) const
{
    constexpr Bytes margin = 4_KiB;
    const Bytes begin = roundDown(range.offset - margin, accessAlignment);
    return {begin, std::min(range.end() + margin, m_size) - begin};
}

} // namespace clmemlab
