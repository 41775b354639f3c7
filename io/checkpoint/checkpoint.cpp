#include "io/checkpoint/checkpoint.hpp"

#include <array>
#include <bit>
#include <boost/crc.hpp>
#include <filesystem>
#include <fstream>
#include <payjump/error.hpp>
#include <span>
#include <string_view>

#include "core/platform/files.hpp"

namespace payjump::io {
namespace {

static_assert(std::endian::native == std::endian::little, "checkpoints are little-endian");

constexpr std::uint64_t kCheckpointVersion = 1;

using Checksum = boost::crc_optimal<64, 0x42F0E1EBA9EA3693, ~0ULL, ~0ULL, true, true>;

struct CheckpointHeader {
  std::array<char, 16> mark{'p', 'a', 'y', 'j', 'u', 'm', 'p', ' ',
                            's', 'a', 'm', 'p', 'l', 'e', 'd', '\n'};
  std::uint64_t version = kCheckpointVersion;
  std::uint64_t spot = 0;
  std::uint64_t plain = 0;
  std::uint64_t places = 0;
  std::uint64_t seed = 0;
  std::uint64_t samples = 0;
  std::uint64_t count = 0;
};

std::uint64_t checksum_of(const CheckpointHeader& header, std::span<const double> sums) {
  Checksum checksum;
  checksum.process_bytes(&header, sizeof header);
  checksum.process_bytes(sums.data(), sums.size_bytes());
  return checksum.checksum();
}

template <class T>
std::string_view bytes_of(const T* values, std::size_t count = 1) {
  return {reinterpret_cast<const char*>(values), count * sizeof(T)};
}

template <class T>
bool read_bytes(std::istream& file, T* values, std::size_t count = 1) {
  return !file.read(reinterpret_cast<char*>(values), count * sizeof(T)).fail();
}

[[noreturn]] void refuse_checkpoint(const std::string& path, const std::string& fault) {
  throw InvalidInput("the checkpoint " + path + " " + fault + "; it was left as it is");
}

std::string result_name(std::uint64_t places) {
  return places == 0 ? "equities" : "the top " + std::to_string(places - 1) + " places";
}

void check_same_run(const std::string& path, const CheckpointHeader& saved,
                    const RunIdentity& run) {
  const auto compare = [&](const std::string& what, const std::string& its,
                           const std::string& ours) {
    if (its != ours) refuse_checkpoint(path, what + its + ", not " + ours);
  };
  if (saved.spot != run.spot) {
    refuse_checkpoint(path, "is another spot's, with different stacks or prizes");
  }
  const Estimator estimator = saved.plain != 0 ? Estimator::plain : Estimator::conditional;
  compare("holds ", result_name(saved.places), result_name(run.places));
  compare("was made with --estimator ", std::string(to_string(estimator)),
          std::string(to_string(run.estimator)));
  compare("was made with --seed ", std::to_string(saved.seed), std::to_string(run.seed));
}

}  // namespace

std::uint64_t spot_digest(const Field& field, const Payouts& payouts) {
  std::span<const double> prizes = payouts.prizes();
  while (!prizes.empty() && prizes.back() == 0) prizes = prizes.first(prizes.size() - 1);
  Checksum checksum;
  for (const std::span<const double> amounts : {field.stacks(), field.stacks_before(), prizes}) {
    const std::uint64_t count = amounts.size();
    checksum.process_bytes(&count, sizeof count);
    checksum.process_bytes(amounts.data(), amounts.size_bytes());
  }
  return checksum.checksum();
}

std::optional<montecarlo::Tally> read_checkpoint(const std::string& path, const RunIdentity& run) {
  std::error_code failure;
  const std::uintmax_t size = std::filesystem::file_size(core::path_of(path), failure);
  if (failure == std::errc::no_such_file_or_directory) return std::nullopt;
  if (failure == std::errc::not_supported) refuse_checkpoint(path, "is not an ordinary file");
  if (failure) refuse_checkpoint(path, "cannot be read (" + failure.message() + ")");
  std::ifstream file(core::path_of(path), std::ios::binary);
  if (!file) refuse_checkpoint(path, "cannot be opened for reading");

  CheckpointHeader header;
  if (!read_bytes(file, &header) || header.mark != CheckpointHeader().mark) {
    refuse_checkpoint(path, "is damaged, or is some other kind of file");
  }
  if (header.version != kCheckpointVersion) {
    refuse_checkpoint(path, "has version " + std::to_string(header.version) +
                                ", so it is damaged or needs a later payjump");
  }
  std::uint64_t checksum = 0;
  if (header.count > size ||
      size != sizeof header + header.count * sizeof(double) + sizeof checksum) {
    refuse_checkpoint(path, "is damaged: its length is wrong");
  }
  montecarlo::Tally tally{header.samples, std::vector<double>(header.count)};
  if (!read_bytes(file, tally.sums.data(), header.count) || !read_bytes(file, &checksum) ||
      checksum != checksum_of(header, tally.sums)) {
    refuse_checkpoint(path, "is damaged: its checksum is wrong");
  }
  check_same_run(path, header, run);
  return tally;
}

void write_checkpoint(const std::string& path, const RunIdentity& run,
                      const montecarlo::Tally& tally) {
  const CheckpointHeader header{.spot = run.spot,
                                .plain = run.estimator == Estimator::plain ? 1U : 0U,
                                .places = run.places,
                                .seed = run.seed,
                                .samples = tally.samples,
                                .count = tally.sums.size()};
  const std::uint64_t checksum = checksum_of(header, tally.sums);
  core::replace_file(path, {bytes_of(&header), bytes_of(tally.sums.data(), tally.sums.size()),
                            bytes_of(&checksum)});
}

}  // namespace payjump::io
