#include "io/checkpoint/checkpoint.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <payjump/error.hpp>

#include "io/write/output.hpp"
#include "testing/scratch.hpp"

namespace payjump::io {
namespace {

class Checkpoint : public testing::Test {
 protected:
  Checkpoint() { write_checkpoint(path_, run_, tally_); }

  static void expect_refusal(const std::string& path, const RunIdentity& run,
                             const std::string& words) {
    EXPECT_THAT([&] { read_checkpoint(path, run); },
                testing::ThrowsMessage<InvalidInput>(testing::HasSubstr(words)));
  }

  const ScratchFolder folder_;
  const std::string path_ = folder_ / "run";
  const RunIdentity run_{12345, Estimator::plain, 4, 99};
  const montecarlo::Tally tally_{1ULL << 40, {0.1, -3, 1e-300}};
};

TEST_F(Checkpoint, ReadsBackTheSameBits) {
  EXPECT_THAT(read_checkpoint(path_, run_),
              testing::Optional(testing::FieldsAre(tally_.samples, tally_.sums)));
}

TEST_F(Checkpoint, ThatIsMissingMeansAFreshStart) {
  EXPECT_FALSE(read_checkpoint(folder_ / "other", run_));
}

TEST_F(Checkpoint, WithAnyByteChangedLostOrAddedIsRefused) {
  const std::string whole = bytes_in(path_);
  for (std::size_t i = 0; i < whole.size(); ++i) {
    std::string changed = whole;
    changed[i] ^= 0x40;
    for (const std::string& damaged : {changed, whole.substr(0, i), whole + whole[i]}) {
      write_text_file(path_, damaged);
      expect_refusal(path_, run_, "damaged");
    }
  }
}

TEST_F(Checkpoint, OfAnotherRunIsRefusedWithWhatDiffers) {
  expect_refusal(path_, {54321, Estimator::plain, 4, 99}, "another spot's");
  expect_refusal(path_, {12345, Estimator::conditional, 4, 99}, "--estimator plain");
  expect_refusal(path_, {12345, Estimator::plain, 0, 99}, "the top 3 places, not equities");
  expect_refusal(path_, {12345, Estimator::plain, 4, 98}, "--seed 99, not 98");
}

TEST_F(Checkpoint, MustBeAnOrdinaryFile) { expect_refusal(folder_ / ".", run_, "cannot be read"); }

TEST_F(Checkpoint, IsReplacedWholeAndLeavesNoDraft) {
  write_checkpoint(path_, run_, {7, {1}});
  EXPECT_EQ(read_checkpoint(path_, run_)->samples, 7U);
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder_.path()), {}), 1);
}

TEST(SpotDigest, TellsSpotsApartButIgnoresUnpaidPlaces) {
  const std::uint64_t digest = spot_digest(Field({5, 3, 2}), Payouts({7, 4}));
  EXPECT_EQ(spot_digest(Field({5, 3, 2}), Payouts({7, 4, 0})), digest);
  EXPECT_NE(spot_digest(Field({5, 2, 3}), Payouts({7, 4})), digest);
  EXPECT_NE(spot_digest(Field({5, 3, 2}), Payouts({7, 4, 1})), digest);
  EXPECT_NE(spot_digest(Field({5, 3}), Payouts({2, 7, 4})), digest);
}

}  // namespace
}  // namespace payjump::io
