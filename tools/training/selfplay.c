/* Fits the two networks by self-play. tools/train.py builds and drives it.

   The judge sees both hands, and learns how deals end when the policy plays both sides (Retrace targets).
   The policy sees what a player sees, and follows the judge's rating of every choice, less an entropy term.
 */

#include <immintrin.h>
#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "rules.h"
#include "features.h"
#include "network.h"

enum { OUTCOMES = 6, MOST_CHOICES = 6, MOST_TURNS = 24 };
static const float GAME_POINTS[OUTCOMES] = {-3, -2, -1, 1, 2, 3}, EXPLORATION = 0.05f, TRACE = 0.6f;

Network policy, judge;

typedef struct {
    float of[OUTCOMES];
} Chances; /* For side 1. */

typedef struct {
    int count, choices[MOST_CHOICES], rows[MOST_CHOICES][2];
    float odds[MOST_CHOICES];
    Pass pass;
} Decision;

typedef struct {
    Position after;
    int settled;
    Chances chances;
    Pass pass;
} Rating;

typedef struct {
    Rating taken;
    Chances expected;
    float trace;
} Turn;

static Network new_network(int outputs) {
    Network n = {new_table(INPUTS, WIDE), new_table(PHASES * (WIDE + 1), NARROW), new_table(outputs, NARROW)};
    for (int row = 0; row < POINTS; row++) {
        int mine = row >> 5 & 31, theirs = row & 31, first = row / 1024 * 96;
        adopt(&n.first, row, first + (mine & ~theirs), 0.15f);
        adopt(&n.first, row, first + 32 + (theirs & ~mine), 0.15f);
        adopt(&n.first, row, first + 64 + (mine & theirs), 0.05f);
    }
    for (int row = POINTS; row < ADUTT; row++) {
        int points = (row - POINTS) % 67, first = 200 + (row >= OTHER_POINTS) * 40;
        adopt(&n.first, row, first + points / 3, 0.03f);
        adopt(&n.first, row, first + 24 + points / 11, 0.15f);
        adopt(&n.first, row, first + 32 + (points + 6) / 11, 0.15f);
    }
    for (int row = STAGE; row < STAKES; row++) adopt(&n.first, row, 300 + (row - STAGE) % 25, 0.1f);
    for (int row = LED; row < INPUTS; row++) adopt(&n.first, row, 340 + (row - LED) / 32, 0.1f);
    for (int row = 0; row < n.second.rows; row++) {
        int phase = row / (WIDE + 1);
        adopt(&n.second, row, (phase / 8 * 2 + phase % 2) * (WIDE + 1) + row % (WIDE + 1), 0.15f);
        n.second.used[row] = 1;
    }
    return n;
}

void start(int seed) {
    random_state = seed;
    policy = new_network(ACTIONS), judge = new_network(PHASES * OUTCOMES);
    for (int kind = 0; kind < 20; kind++)
        for (int mine = 0; mine < 32; mine++)
            for (int theirs = 0; theirs < 32; theirs++)
                if (!(mine & theirs))
                    adopt(&policy.last, kind * 243 + ternary(mine) + 2 * ternary(theirs), kind * 32 + mine,
                          0.02f);
    for (int row = 0; row < judge.last.rows; row++) adopt(&judge.last, row, row % OUTCOMES, 0.1f);
    Table *tables[] = {&policy.first, &policy.second, &policy.last, &judge.first, &judge.second, &judge.last};
    for (int i = 0; i < 6; i++)
        for (int row = 0; row < tables[i]->rows; row++) refresh(tables[i], row);
}

static int take_card(int *cards) {
    int left = *cards;
    for (int skip = uniform() * count(left); skip; skip--) left &= left - 1;
    *cards ^= left & -left;
    return left & -left;
}

static Position shuffled(int rules) {
    Position p = {.rules = rules, .side = 1, .adutt = 1 << (int)(uniform() * 5)};
    p.stock = (CLOSE - 1) ^ p.adutt;
    for (int i = 0; i < 5; i++) p.hand |= take_card(&p.stock), p.other |= take_card(&p.stock);
    swap(&p);
    return p;
}

static void draw_blindly(Position *p) {
    if (!must_draw(p)) return;
    int first = take_card(&p->stock), second = take_card(&p->stock);
    draw(p, first, second);
}

static Chances certainly(int game_points) {
    Chances chances = {0};
    chances.of[game_points + 3 - (game_points > 0)] = 1;
    return chances;
}

static int outcome_row(const Rating *r, int outcome) {
    return r->pass.features.phase * OUTCOMES + (r->after.side > 0 ? outcome : OUTCOMES - 1 - outcome);
}

static void rate(Position after, Rating *r) {
    r->after = after;
    if ((r->settled = settled(&after))) {
        r->chances = certainly(r->settled * after.side);
        return;
    }
    forward(&judge, &after, 0, &r->pass);
    for (int i = 0; i < OUTCOMES; i++) r->chances.of[i] = output(&judge, &r->pass, outcome_row(r, i));
    softmax(r->chances.of, OUTCOMES);
}

static float worth(const Chances *chances) {
    float sum = 0;
    for (int i = 0; i < OUTCOMES; i++) sum += chances->of[i] * GAME_POINTS[i];
    return sum;
}

static void decide(const Position *p, Decision *d) {
    d->count = 0, d->odds[0] = 1;
    EACH (choice, choices(p)) d->choices[d->count++] = choice;
    if (d->count == 1) return;
    forward(&policy, p, 1, &d->pass);
    for (int i = 0; i < d->count; i++) {
        describe_choice(p, d->choices[i], d->rows[i]);
        d->odds[i] = output(&policy, &d->pass, d->rows[i][0]) + output(&policy, &d->pass, d->rows[i][1]);
    }
    softmax(d->odds, d->count);
}

static void teach_policy(const Decision *d, const Rating *ratings, int side, float temperature) {
    float gains[MOST_CHOICES], mean = 0;
    ALIGNED float narrow[NARROW] = {0};
    for (int i = 0; i < d->count; i++) {
        gains[i] = side * worth(&ratings[i].chances) - temperature * logf(d->odds[i]);
        mean += d->odds[i] * gains[i];
    }
    for (int i = 0; i < 2 * d->count; i++)
        blame_output(&policy, &d->pass, d->rows[i / 2][i % 2], d->odds[i / 2] * (mean - gains[i / 2]),
                     narrow);
    backward(&policy, &d->pass, narrow);
}

static Turn *take_turn(const Position *p, Turn *turn, float temperature) {
    Decision d;
    Rating ratings[MOST_CHOICES];
    decide(p, &d);
    turn->expected = (Chances){0};
    for (int i = 0; i < d.count; i++) {
        rate(play(*p, d.choices[i]), &ratings[i]);
        for (int k = 0; k < OUTCOMES; k++) turn->expected.of[k] += d.odds[i] * ratings[i].chances.of[k];
    }
    if (d.count > 1) teach_policy(&d, ratings, p->side, temperature);
    float lot = uniform(), odds;
    int i = -1;
    do odds = (1 - EXPLORATION) * d.odds[++i] + EXPLORATION / d.count;
    while ((lot -= odds) > 0 && i < d.count - 1);
    turn->taken = ratings[i];
    turn->trace = TRACE * fminf(1, d.odds[i] / odds);
    return turn;
}

/* Plays one deal, adds to the gradients, and returns the judge's squared error per turn. */
static float learn_from_deal(int rules, float temperature) {
    Turn turns[MOST_TURNS];
    Position p = shuffled(rules);
    int played = 0;
    while (!result(&p)) {
        const Rating *taken = &take_turn(&p, &turns[played++], temperature)->taken;
        p = taken->after;
        if (taken->settled) break;
        draw_blindly(&p);
    }
    Chances target = certainly(settled(&p) * p.side);
    float loss = 0;
    for (Turn *turn = turns + played - 1; turn >= turns; turn--) {
        Rating *taken = &turn->taken;
        ALIGNED float narrow[NARROW] = {0};
        float miss = worth(&target) - worth(&taken->chances);
        for (int i = 0; i < OUTCOMES; i++) {
            float error = taken->chances.of[i] - target.of[i];
            if (!taken->settled) blame_output(&judge, &taken->pass, outcome_row(taken, i), error, narrow);
            target.of[i] = turn->expected.of[i] - turn->trace * error;
        }
        if (!taken->settled) backward(&judge, &taken->pass, narrow);
        loss += miss * miss / played;
    }
    return loss;
}

float learn(int deals, float policy_rate, float judge_rate, float temperature) {
    float loss = 0;
    for (int i = 0; i < deals; i++)
        loss += learn_from_deal(i % 16 == 0 ? SHARP : i % 2 ? SOFT : KEC, temperature);
    descend(&policy.first, policy_rate), descend(&policy.second, policy_rate / 2),
        descend(&policy.last, policy_rate);
    descend(&judge.first, judge_rate), descend(&judge.second, judge_rate / 2),
        descend(&judge.last, judge_rate / 2);
    return loss / deals;
}
