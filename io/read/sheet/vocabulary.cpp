#include "io/read/sheet/vocabulary.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <functional>
#include <string>
#include <unordered_map>

#include "io/read/sheet/loose_tokens.hpp"
#include "io/read/values/numeral.hpp"
#include "io/read/values/place_label.hpp"
#include "io/text/safe_text.hpp"
#include "io/text/scanning.hpp"

namespace payjump::io {
namespace {

/// No heading or caption is longer, so a long cell costs no more than a short one.
constexpr std::size_t kLongestPhrase = 160;

/// Phrases and what they mean. Each list has commas between its phrases.
template <class Meaning>
class Glossary {
 public:
  Glossary(std::initializer_list<std::pair<Meaning, std::string_view>> lists) {
    for (auto [meaning, list] : lists) {
      while (!list.empty()) meanings_.emplace(take_until(list, ','), meaning);
    }
  }

  /// The enumeration's first value for a phrase that is not listed.
  Meaning operator[](std::string_view phrase) const {
    const auto found = meanings_.find(phrase);
    return found == meanings_.end() ? Meaning() : found->second;
  }

 private:
  std::unordered_map<std::string_view, Meaning> meanings_;
};

const Glossary<Heading>& headings() {
  static const Glossary<Heading> kGlossary{
      {Heading::place,
       "place,places,rank,ranking,pos,position,positions,finish,finishing place,finish position,"
       "finishing position,no,nr,n,from,place from,from place,platz,plätze,platzierung,rang,von,"
       "classement,puesto,posición,posicion,lugar,posição,colocação,posizione,posto,plaats,plats,"
       "miejsce,место,名次,排名,順位"},
      {Heading::last_place, "to,place to,to place,bis"},
      {Heading::name,
       "name,names,player,player name,playername,full name,first name,firstname,nickname,nick,"
       "screen name,screenname,username,user name,user,alias,spieler,spielername,vorname,joueur,"
       "joueurs,pseudo,prénom,jugador,nombre,jogador,nome,giocatore,speler,naam,spelare,namn,gracz,"
       "игрок,имя,玩家,选手,姓名,名前"},
      {Heading::surname, "last name,lastname,surname,family name,nachname,nom,apellido,cognome"},
      {Heading::country,
       "country,nationality,nation,flag,city,state,hometown,residence,land,pays,país,pais,paese,"
       "страна"},
      {Heading::chips,
       "chips,chip,chip count,chip counts,chipcount,chipcounts,stack,stacks,stack size,stacksize,"
       "chip stack,chipstack,chip total,total chips,current chips,current stack,final chips,"
       "final stack,end chips,ending chips,end stack,ending stack,chipstand,jetons,tapis,fichas,"
       "fiches,marker,żetony,фишки,стек,筹码,记分牌,チップ"},
      {Heading::of_chips, "current,current count,new count,updated count,latest"},
      {Heading::quantity, "qty,quantity,winners,number of winners,seats,anzahl"},
      {Heading::big_blinds, "bb,bbs,big blinds,big blind,bigblinds,blinds,bigs,blindes,ciegas"},
      {Heading::bounty, "bounty,bounties,current bounty,head bounty,kopfgeld,prime"},
      {Heading::prize,
       "prize,prizes,payout,payouts,pay out,prize money,prizemoney,prize amount,payout amount,"
       "amount,winnings,earnings,award,reward,pay,pays out,cash,money,each,prize each,payout each,"
       "per player,prize per player,payout per player,preis,preisgeld,gewinn,auszahlung,betrag,"
       "prix,gain,gains,montant,dotation,premio,premios,prêmio,prémio,premiação,vincita,prijs,"
       "prijzengeld,vinst,nagroda,приз,выплата,奖金,賞金"},
      {Heading::percent, "percent,percentage,pct,share,prozent,anteil,pourcentage,porcentaje"},
      {Heading::count,
       "table,seat,table no,seat no,room,id,player id,index,entries,rebuys,re entries,kos,"
       "knockouts,points,pts,change,progress,diff,trend,tisch,sitz,siège,mesa,asiento"}};
  return kGlossary;
}

enum class CaptionWord { other, filler, total, pool, numbered, subject, title };

const Glossary<CaptionWord>& caption_words() {
  static const Glossary<CaptionWord> kGlossary{
      {CaptionWord::total,
       "total,totals,sum,subtotal,summe,gesamt,gesamtsumme,insgesamt,totaux,somme,totale,totaal,"
       "totalt,summa,suma,soma,razem,итого,всего,合计,总计,合計"},
      {CaptionWord::pool, "pool,prizepool,preispool,play,purse"},
      {CaptionWord::numbered, "day,level,event,table,round,flight,week,page,tag,jour,tisch,niveau"},
      {CaptionWord::subject,
       "players,entries,entrants,runners,registered,remaining,left,places,average,avg,mean,median,"
       "blind,moyen,"
       "blinds,ante,antes,buy,buyin,rake,fee,rebuys,addons,guarantee,guaranteed,gtd,starting,date,"
       "maximum,minimum,largest,smallest,rows,spieler,joueurs,teilnehmer,durchschnitt,moyenne"},
      {CaptionWord::filler,
       "of,in,the,end,after,at,all,and,re,on,ons,add,per,big,small,grand,net,final,chip,chips,"
       "count,"
       "counts,stack,stacks,prize,prizes,money,payout,payouts,paid,out,amount,number,jetons,"
       "tapis,preisgeld,général,general"},
      {CaptionWord::title,
       "tournament,tourney,poker,championship,series,main,deepstack,freezeout,satellite,holdem,nlh,"
       "nlhe,plo,results,standings,leaderboard,structure,report,export,exported,generated,printed,"
       "updated,source,note,notes,sheet,list,daily,weekly,monthly,monday,tuesday,wednesday,"
       "thursday,"
       "friday,saturday,sunday,turnier,tournoi,torneo,"
       "january,february,march,april,may,june,july,august,september,october,november,december"}};
  return kGlossary;
}

/// The text's words in lower case, one space apart, with no digits or punctuation.
std::string plain_words(std::string_view text) {
  std::string words;
  for (text = text.substr(0, kLongestPhrase); !text.empty();) {
    const auto code = static_cast<utf8proc_int32_t>(take_character(text).code);
    const utf8proc_category_t category = utf8proc_category(code);
    if (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_MC) {
      utf8proc_uint8_t bytes[4];
      words.append(bytes, bytes + utf8proc_encode_char(utf8proc_tolower(code), bytes));
    } else if (!words.empty() && words.back() != ' ') {
      words += ' ';
    }
  }
  if (words.ends_with(' ')) words.pop_back();
  return words;
}

template <class Test>
bool any_word(std::string_view words, Test test) {
  while (!words.empty()) {
    if (test(take_word(words))) return true;
  }
  return false;
}

/// "Prize" for "Prize (USD)" and "Prize EUR".
std::string heading_phrase(std::string_view cell) {
  std::string phrase = plain_words(cell.substr(0, cell.find_first_of("([")));
  const std::size_t last = phrase.rfind(' ');
  if (last != kNowhere && headings()[phrase] == Heading::unknown &&
      is_unit(phrase.substr(last + 1)) && headings()[phrase.substr(last + 1)] == Heading::unknown) {
    phrase.resize(last);
  }
  return phrase;
}

/// Most names are told from captions by their first word, without a copy being made.
bool starts_with_other_word(std::string_view text) {
  std::array<char, 16> word;
  std::size_t size = 0;
  for (; size < text.size() && is_letter(text[size]); ++size) {
    if (size == word.size()) return true;
    word[size] = lowered(text[size]);
  }
  return size > 0 && (size == text.size() || is_ascii(text[size])) &&
         caption_words()[{word.data(), size}] == CaptionWord::other;
}

/// "Ante 5000" and "Day 5000" are players, where "Ante: 5000" and "Day 5" are not.
bool may_be_a_name(std::string_view text, std::string_view words) {
  static const Glossary<bool> kAlsoNames{
      {true, "ante,blind,buy,left,mean,fee,rake,date,play,pool,purse,soma,suma"}};
  if (text.empty() || text.find_first_of(":#") != kNowhere) return false;
  // "Level99" and "day2day" are screen names.
  const std::string_view first = text.substr(0, text.find_first_of(" ,;\t"));
  const auto is_numbered = [](std::string_view word) {
    return caption_words()[word] == CaptionWord::numbered;
  };
  if (is_letter(text.front()) && has_digit(first) && !any_word(words, std::not_fn(is_numbered)))
    return true;
  const std::string_view number(std::find_if(text.begin(), text.end(), is_digit), text.end());
  const bool counts_few = !number.empty() && number.substr(0, number.find(' ')).size() <= 2;
  return kAlsoNames[words] || (caption_words()[words] == CaptionWord::numbered && !counts_few);
}

/// "2026-01-04" or "4/1/2026".
bool starts_with_date(std::string_view text) {
  const std::string_view date = take_word(text);
  const auto has_parts = [&](char mark) { return std::count(date.begin(), date.end(), mark) == 2; };
  return leading_digits(date) > 0 && date.find("20") != kNowhere && !numeral_in(date) &&
         (has_parts('-') || has_parts('/') || has_parts('.'));
}

/// "Sunday Million, Day 2".
bool ends_as_numbered_caption(std::string_view text) {
  const std::size_t space = text.rfind(' ');
  if (space == kNowhere) return false;
  std::string_view number = text.substr(space + 1);
  skip_prefix(number, {"#"});
  if (number.size() > 2 || !is_digits(number)) return false;
  const std::string_view before = text.substr(0, space);
  return caption_words()[plain_words(before.substr(before.rfind(' ') + 1))] ==
         CaptionWord::numbered;
}

}  // namespace

Heading heading_of(std::string_view cell) {
  if (cell == "#" || cell == "№") return Heading::place;
  if (cell.empty() || numeral_in(cell)) return Heading::unknown;
  if (cell.find('%') != kNowhere) return Heading::percent;
  const std::string words = plain_words(cell);
  const auto has = [&](Heading heading) {
    return any_word(words, [&](std::string_view word) { return headings()[word] == heading; });
  };
  if (has(Heading::big_blinds)) return Heading::big_blinds;
  if (has(Heading::percent)) return Heading::percent;
  const Heading exact = headings()[heading_phrase(cell)];
  if (exact != Heading::unknown) return exact;
  if (has(Heading::count) || has(Heading::bounty)) return Heading::count;
  if (has(Heading::chips)) return Heading::of_chips;
  if (has(Heading::prize) || is_unit(cell)) return Heading::of_prizes;
  return Heading::unknown;
}

bool is_exact_heading(std::string_view text) {
  return text == "#" || text == "%" ||
         (!has_digit(text) && headings()[heading_phrase(text)] != Heading::unknown);
}

bool is_scaled_heading(std::string_view cell) {
  static const Glossary<bool> kGlossary{{true, "k,m,mio,tsd,thousand,thousands,million,millions"}};
  const std::size_t digits = cell.find_first_of("0123456789");
  return (digits != kNowhere && cell.substr(digits).starts_with("000")) ||
         any_word(plain_words(cell), [](std::string_view word) { return kGlossary[word]; });
}

bool is_heading_of_other_chips(std::string_view cell) {
  static const Glossary<bool> kGlossary{{true,
                                         "start,starting,initial,opening,previous,prev,old,before,"
                                         "average,avg,won,lost,gained,value"}};
  return any_word(plain_words(cell), [](std::string_view word) { return kGlossary[word]; });
}

std::vector<std::string_view> headings_in(std::string_view line) {
  const std::vector<Token> tokens = tokens_of(has_digit(line) ? "" : line, false);
  std::vector<std::string_view> headings;
  for (std::size_t first = 0, end = 0; first < tokens.size(); first = end) {
    // The longest phrase wins. A sign is a heading of its own, and a bracket closes one.
    for (std::size_t last = first; last < std::min(first + 3, tokens.size()); ++last) {
      const bool is_sign = tokens[last].text == "#" || tokens[last].text == "%";
      if (is_sign && last > first) break;
      if (is_exact_heading({tokens[first].whole.begin(), tokens[last].whole.end()})) end = last + 1;
      if (is_sign || tokens[last].is_bracketed()) break;
    }
    if (end == first) return {};
    headings.emplace_back(tokens[first].whole.begin(), tokens[end - 1].whole.end());
  }
  return headings;
}

bool speaks_of_total(std::string_view text) {
  return any_word(plain_words(text), [](std::string_view word) {
    return caption_words()[word] == CaptionWord::total;
  });
}

Caption caption_of(std::string_view text) {
  if (is_digits(text)) return Caption::none;
  if (text.starts_with("# ") || text.starts_with("//") || ends_as_numbered_caption(text))
    return Caption::remark;
  if (starts_with_other_word(text)) return Caption::none;
  if (std::string_view rest = text; take_place_label(rest).value_or(PlaceLabel()).marked)
    return Caption::none;
  // What follows a bracket only adds to the caption: "Total (9 players)".
  const std::string words = plain_words(text.substr(0, text.find('(')));
  const auto has = [&](CaptionWord kind) {
    return any_word(words, [&](std::string_view word) { return caption_words()[word] == kind; });
  };
  const auto is_foreign = [](std::string_view word) {
    return caption_words()[word] == CaptionWord::other && word.size() > 1 && !is_unit(word);
  };
  if (any_word(words, is_foreign) || may_be_a_name(text, words)) return Caption::none;
  if (has(CaptionWord::subject) ||
      (has(CaptionWord::numbered) && (has_digit(text) || has(CaptionWord::filler))))
    return Caption::remark;
  if (has(CaptionWord::pool)) return Caption::pool;
  return has(CaptionWord::total) ? Caption::total : Caption::none;
}

bool sounds_like_title(std::string_view text) {
  if (text.starts_with('*') || (text.starts_with('#') && leading_digits(text.substr(1)) == 0) ||
      text.ends_with(':') || text.ends_with('!'))
    return true;
  if (starts_with_date(text)) return true;
  return any_word(plain_words(text), [](std::string_view word) {
    const CaptionWord kind = caption_words()[word];
    const Heading heading = headings()[word];
    return (kind != CaptionWord::other && kind != CaptionWord::filler) ||
           (heading == Heading::chips && word != "chip") || word == "counts" || word == "count" ||
           begins_with(word, "payout") || begins_with(word, "prize");
  });
}

bool is_placeholder(std::string_view cell) {
  static const Glossary<bool> kGlossary{
      {true, ",n a,na,nan,inf,null,none,tbd,tba,unknown,out,bust,busted,eliminated,x"}};
  if (cell.starts_with('#') && (cell.ends_with('!') || cell.ends_with('?')))
    return true;  // "#DIV/0!"
  return !cell.empty() && cell != "#" && cell != "%" && !has_digit(cell) && !is_unit(cell) &&
         kGlossary[plain_words(cell)];
}

}  // namespace payjump::io
