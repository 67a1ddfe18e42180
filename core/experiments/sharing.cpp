#include "lab/mapping.h"
#include "lab/sizing.h"
#include "lab/timing.h"

#include <list>
#include <numeric>

namespace clmemlab {

namespace {

// As kernels/reach.cl has it.
struct Node
{
    Node *next = nullptr;
    std::uint64_t value = 0;
};

constexpr std::uint32_t listLength = 16;

// Linked lists in which every step leads into another allocation, to a random place in it.
class Lists
{
public:
    Lists(Lab &lab, MemoryKind kind, Bytes each)
        : m_lab(&lab), m_count(each / Bytes{sizeof(Node)}),
          m_flat(lab.allocate(MemoryKind::Buffer, 8_B * nodes()))
    {
        for (std::uint32_t place = 0; place < listLength; ++place)
            m_regions.push_back(lab.allocate(kind, each));
        onHost([&] { link(); });
    }

    [[nodiscard]] std::uint64_t nodes() const { return m_count * listLength; }

    // The host sets the values, a kernel changes them and the host checks them. Returns the
    // seconds.
    double roundTrip(bool flattened)
    {
        const Seed seed = m_lab->nextSeed();
        const auto set = [&] {
            forEachNode(
                [&](Node &node, std::uint64_t list, std::uint64_t) { node.value = seed + list; });
        };
        const auto check = [&] {
            forEachNode([&](const Node &node, std::uint64_t list, std::uint64_t place) {
                if (node.value != (seed + list) * (place + 1))
                    throw wrongResult();
            });
        };
        const Stopwatch watch;
        if (flattened) {
            double seconds = 0;
            onHost([&] {
                seconds = secondsOf([&] {
                    set();
                    walkFlattened();
                    check();
                });
            });
            return seconds; // without the map, which lists on the host would not need
        }
        onHost(set);
        Launch launch{
            builtInKernel("reach.cl", "walkPointers"), m_count, 0, {m_regions.front().get()}};
        std::ranges::transform(m_regions, std::back_inserter(launch.reached), &RegionPtr::get);
        m_lab->driver().run(launch);
        onHost(check);
        return watch.seconds();
    }

private:
    [[nodiscard]] Node *nodesOf(std::size_t place) const
    {
        return reinterpret_cast<Node *>(m_regions[place]->hostAddress());
    }

    void onHost(const std::function<void()> &work)
    {
        std::list<Mapping> mappings;
        for (const RegionPtr &region : m_regions)
            mappings.emplace_back(*region, Range{0_B, region->size()}, Access::ReadWrite);
        work();
        std::ranges::for_each(mappings, &Mapping::unmap);
    }

    void link()
    {
        std::mt19937 random(m_lab->nextSeed());
        std::vector<std::uint64_t> order(m_count);
        std::iota(order.begin(), order.end(), 0);
        for (std::size_t place = 0; place < listLength; ++place) {
            std::ranges::shuffle(order, random);
            for (std::uint64_t index = 0; index < m_count; ++index)
                nodesOf(place)[index] = {place + 1 < listLength ? nodesOf(place + 1) + order[index]
                                                                : nullptr};
        }
    }

    void forEachNode(
        const std::function<void(Node &, std::uint64_t list, std::uint64_t place)> &visit) const
    {
        for (std::uint64_t list = 0; list < m_count; ++list) {
            Node *node = nodesOf(0) + list;
            for (std::uint64_t place = 0; place < listLength; ++place, node = node->next) {
                // A pointer that the driver has damaged is a wrong result, and is not followed.
                if (node < nodesOf(place) || node >= nodesOf(place) + m_count)
                    throw wrongResult();
                visit(*node, list, place);
            }
        }
    }

    void walkFlattened()
    {
        m_values.resize(nodes());
        forEachNode([&](const Node &node, std::uint64_t list, std::uint64_t place) {
            m_values[place * m_count + list] = node.value;
        });
        m_flat->write(0_B, bytesOf(m_values));
        m_lab->driver().run(
            {builtInKernel("reach.cl", "walkFlattened"), m_count, 0, {m_flat.get(), listLength}});
        m_flat->read(0_B, bytesOf(m_values));
        forEachNode([&](Node &node, std::uint64_t list, std::uint64_t place) {
            node.value = m_values[place * m_count + list];
        });
    }

    Lab *m_lab;
    std::uint64_t m_count;
    RegionPtr m_flat;
    std::vector<RegionPtr> m_regions;
    std::vector<std::uint64_t> m_values;
};

} // namespace

// Whether structs can hold pointers that work on both sides, and whether that beats copying.
void runSharing(Lab &lab, MemoryKind kind)
{
    Sample verified{.metric = "verified_nodes", .unit = Unit::Count};
    if (!isSvm(kind)) {
        std::tie(verified.status, verified.reason) =
            std::pair(Status::Unsupported, Reason::NotForKind);
        lab.record(verified);
        return;
    }
    lab.measure(verified, [&](Sample &sample) {
        Lists lists(lab, kind, likelySize(lab, kind, 256_KiB, listLength * 2));
        sample.value = static_cast<double>(lists.nodes());
        for (const bool flattened : {false, true}) {
            lists.roundTrip(flattened);
            Sample time{.metric = "time_per_node",
                        .series = flattened ? "flattened" : "shared",
                        .unit = Unit::Nanoseconds};
            setValue(time, sampleSeconds(lab.link(), 5, [&] {
                         return lists.roundTrip(flattened) * 1e9
                                / static_cast<double>(lists.nodes());
                     }));
            lab.record(time);
        }
    });
}

} // namespace clmemlab
