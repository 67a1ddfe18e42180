#include "inspect/example.h"

#include "inspect/values.h"

#include <bit>

namespace clmemlab {

QString LinkedExample::declaration()
{
    return "typedef struct Planet {\n"
           "    global char *name;\n"
           "    global struct Planet *next;\n"
           "    float radius_km;\n"
           "    uchar moons;\n"
           "} Planet;\n";
}

void LinkedExample::write(LiveRegion &planets, LiveRegion &names)
{
    struct Planet
    {
        std::string_view name;
        float radius;
        Bits moons;
    };
    constexpr std::array<Planet, 4> all{{{"Mercury", 2439.7F, 0},
                                         {"Venus", 6051.8F, 0},
                                         {"Earth", 6371.0F, 1},
                                         {"Mars", 3389.5F, 2}}};

    const Bytes pointerSize{planets.session().target().device.addressBits / 8};
    const Record record = parseRecord(declaration(), pointerSize).value();
    Data records((record.size * all.size()).count);
    Data texts;
    Bytes at;
    for (const Planet &planet : all) {
        const Bits next =
            &planet == &all.back() ? 0 : planets.sharedAddress() + (at + record.size).count;
        const std::array<Bits, 4> values{names.sharedAddress() + texts.size(), next,
                                         std::bit_cast<std::uint32_t>(planet.radius), planet.moons};
        for (std::size_t index = 0; index < values.size(); ++index) {
            const Member &member = record.members.at(index);
            std::ranges::copy(bytesOfBits(values.at(index), {member.scalar}),
                              &records.at((at + member.place.offset).count));
        }
        texts.insert(texts.end(), planet.name.begin(), planet.name.end());
        texts.push_back(0);
        at += record.size;
    }
    names.perform(Write{0_B, texts}, nullptr);
    planets.perform(Write{0_B, records}, nullptr);
}

} // namespace clmemlab
