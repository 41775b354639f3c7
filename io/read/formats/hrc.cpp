#include "io/read/formats/hrc.hpp"

#include <algorithm>
#include <charconv>
#include <map>
#include <payjump/error.hpp>

#include "core/limits.hpp"
#include "core/wording.hpp"
#include "io/text/scanning.hpp"

namespace payjump::io {
namespace {

constexpr double kHrcUnitsPerChip = 100;

const JsonValue& hrc_member(const JsonValue& object, std::string_view key) {
  if (const JsonValue* value = object.find(key)) return *value;
  throw InvalidInput("it looks like a file of HRC's, but has no " + cited(key));
}

/// Each key is the first place of a run, and the largest is the last paid place.
std::vector<double> ladder_from_runs(const JsonValue& prizes) {
  std::map<std::size_t, double> runs;
  for (const auto& [key, prize] : prizes.members("'prizes'")) {
    std::size_t place = 0;
    std::from_chars(key.data(), key.data() + key.size(), place);
    if (!is_digits(key) || place == 0 || place > core::kMaxPlaces) {
      throw InvalidInput("'prizes' has the key " + cited(key) +
                         ", but each must be a place from 1 to " + core::grouped(core::kMaxPlaces));
    }
    if (!runs.emplace(place, prize.number("the prize of place " + key)).second) {
      throw InvalidInput("'prizes' gives place " + std::to_string(place) + " twice");
    }
  }
  if (!runs.contains(1)) throw InvalidInput("'prizes' has no prize for place 1");
  std::vector<double> ladder;
  for (const auto& [place, prize] : runs) {
    ladder.resize(place - 1, ladder.empty() ? 0 : ladder.back());
    ladder.push_back(prize);
  }
  return ladder;
}

Spot spot_from_structure(const JsonValue& structure) {
  Spot spot;
  spot.payouts = ladder_from_runs(hrc_member(structure, "prizes"));
  const JsonValue* const type = structure.find("bountyType");
  const JsonValue* const factor = structure.find("progressiveFactor");
  const std::string_view kind =
      type == nullptr ? "pko" : std::string_view(type->text("'bountyType'"));
  if (is_word(kind, "ko")) spot.progressive = 0;
  if (is_word(kind, "pko") && factor != nullptr)
    spot.progressive = factor->number("'progressiveFactor'");
  return spot;
}

Spot spot_from_hand(const JsonValue& json) {
  const JsonValue& hand = hrc_member(json, "handdata");
  const JsonValue* const model = json.find("eqmodel");
  const auto of_model = [&](std::string_view key) {
    return model == nullptr ? nullptr : model->find(key);
  };

  // A hand solved for chips has no structure, and leaves the payouts to --payouts.
  const JsonValue* const structure = of_model("structure");
  Spot spot = structure == nullptr ? Spot() : spot_from_structure(*structure);
  spot.stacks = hrc_member(hand, "stacks").numbers("'stacks'");
  for (double& stack : spot.stacks) stack /= kHrcUnitsPerChip;
  if (const auto* others = of_model("otherstacks")) spot.others = others->numbers("'otherstacks'");
  if (const auto* bounties = hand.find("bounties")) spot.bounties = bounties->numbers("'bounties'");
  if (const auto* average = of_model("otheravgbounty"))
    spot.others_bounty = average->number("'otheravgbounty'");

  const auto is_zero = [](double bounty) { return bounty == 0; };
  if (std::all_of(spot.bounties.begin(), spot.bounties.end(), is_zero) &&
      is_zero(spot.others_bounty.value_or(0))) {
    spot.bounties.clear();
    spot.others_bounty.reset();
  }
  return spot;
}

void collect_structures(const JsonValue& folder, std::vector<const JsonValue*>& found) {
  if (const JsonValue* structures = folder.find("structures")) {
    for (const JsonValue& structure : structures->list("'structures'")) found.push_back(&structure);
  }
  if (const JsonValue* folders = folder.find("folders")) {
    for (const JsonValue& inner : folders->list("'folders'")) collect_structures(inner, found);
  }
}

const JsonValue& chosen_structure(const JsonValue& json, const std::optional<std::string>& choice) {
  constexpr std::size_t kMostListed = 12;
  std::vector<const JsonValue*> all;
  collect_structures(json, all);
  if (all.empty()) throw InvalidInput("it holds no payout structure");
  if (all.size() == 1 && !choice) return *all.front();

  std::vector<const JsonValue*> named;
  const JsonValue* numbered = nullptr;
  std::string listing;
  for (std::size_t index = 0; index < all.size(); ++index) {
    const JsonValue* const name = all[index]->find("name");
    const std::string title = name == nullptr ? "" : name->text("'name'");
    const std::string position = std::to_string(index + 1);
    if (choice == title) named.push_back(all[index]);
    if (choice == position) numbered = all[index];
    if (index < kMostListed) listing += (index == 0 ? "" : ", ") + position + " " + cited(title);
  }
  if (named.size() == 1) return *named.front();
  if (numbered != nullptr) return *numbered;
  throw InvalidInput((choice ? "no one structure is " + cited(*choice)
                             : "it holds " + std::to_string(all.size()) + " structures") +
                     "; give --structure a name or a number: " + listing +
                     (all.size() > kMostListed ? ", ..." : ""));
}

}  // namespace

bool is_hrc_file(const JsonValue& json) {
  const JsonValue* const prizes = json.find("prizes");
  return json.find("handdata") != nullptr || json.find("structures") != nullptr ||
         json.find("folders") != nullptr ||
         (prizes != nullptr && prizes->is_object() && json.find("stacks") == nullptr);
}

Spot spot_from_hrc(const JsonValue& json, const std::optional<std::string>& structure) {
  if (json.find("handdata") != nullptr) return spot_from_hand(json);
  return spot_from_structure(json.find("prizes") != nullptr ? json
                                                            : chosen_structure(json, structure));
}

}  // namespace payjump::io
