#include "validation/reference/shapes.hpp"

#include <gtest/gtest.h>

#include <map>
#include <numeric>
#include <payjump/error.hpp>

#include "core/numeric/total.hpp"

namespace payjump::validation {
namespace {

// Figures are compared between releases, so a shape must never change.

TEST(Shapes, KeepTheirChips) {
  const std::map<std::string_view, double> chips{
      {"typical", 65639707},     {"linear", 500500},           {"wide", 1003964605780},
      {"two-camps", 4943049544}, {"one-giant", 1000049131006}, {"one-chip", 74016001870},
      {"near-equal", 65533735},  {"first-hour", 30046565}};
  for (const std::string_view shape : kStackShapes) {
    const std::vector<double> stacks = shaped_stacks(shape, 1000);
    EXPECT_EQ(std::accumulate(stacks.begin(), stacks.end(), 0.0), chips.at(shape)) << shape;
  }
}

TEST(Shapes, KeepTheirPrizePools) {
  const std::map<std::string_view, double> pools{{"tiered", 13835876.9},
                                                 {"linear", 1125750},
                                                 {"satellite", 1500000},
                                                 {"steep", 7890769348.24}};
  for (const std::string_view shape : kLadderShapes) {
    const std::vector<double> prizes = shaped_prizes(shape, 1500);
    EXPECT_NEAR(core::total(prizes), pools.at(shape), 0.001) << shape;
  }
}

TEST(Shapes, RefuseAnUnknownName) {
  EXPECT_THROW(shaped_stacks("tiered", 3), InvalidInput);
  EXPECT_THROW(shaped_prizes("typical", 3), InvalidInput);
}

}  // namespace
}  // namespace payjump::validation
