package searching

import (
	"slices"
	"testing"
)

func TestShardsHoldEveryStepOnceAndInOrder(t *testing.T) {
	for of := int64(1); of <= 17; of++ {
		for steps := int64(0); steps <= 70; steps++ {
			var all []int64
			for index := range of {
				shard := Shard{index, of}
				var own []int64
				for round := range shard.count(steps) {
					own = append(own, shard.step(round))
				}
				if !slices.IsSorted(own) {
					t.Fatalf("shard %v goes through %v", shard, own)
				}
				all = append(all, own...)
			}
			slices.Sort(all)
			if all = slices.Compact(all); int64(len(all)) != steps || steps > 0 && (all[0] != 0 || all[steps-1] != steps-1) {
				t.Fatalf("%d shards of %d steps hold %v", of, steps, all)
			}
		}
	}
}

func TestAShardGetsEveryEndingOfABoard(t *testing.T) {
	const rounds = 16_000
	var byEnding [16]int
	for round := range int64(rounds) {
		byEnding[Shard{3, 16}.step(round)%16]++
	}
	if slices.Min(byEnding[:]) < rounds/16*9/10 {
		t.Errorf("the last four squares fall as %v", byEnding)
	}
}
