package term

import (
	"bytes"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

const (
	framePeriod = time.Second / 60
	modem       = 32_000     // bytes a second in 256 kbit/s
	broadband   = 12_000_000 // bytes a second in about 100 Mbit/s
	richFrame   = 8_000      // bytes in a frame of flappy at 80x24
	plainFrame  = 300        // bytes in a frame with no animation
)

// direct is a link of which nothing is known.
var direct link

// fakeLink is a terminal behind a link with an endless buffer, as SSH nearly is. It needs the clock of synctest.
type fakeLink struct {
	output    *output
	rate      int // bytes a second
	roundTrip time.Duration
	mute      bool // it answers no probes
	busyUntil time.Time

	onTheirWay atomic.Int32 // answers
	frames     int
	worstWait  time.Duration // the longest that a frame has queued behind others
	flips      int           // how often the verdict on the link has changed
	wasSlow    bool
}

func newFakeLink(rate int, roundTrip time.Duration) *fakeLink {
	return newFakeLinkTo(direct, rate, roundTrip)
}

func newFakeLinkTo(known link, rate int, roundTrip time.Duration) *fakeLink {
	link := &fakeLink{rate: rate, roundTrip: roundTrip, busyUntil: time.Now()}
	link.output = newOutput(link, known, nil)
	link.output.add([]byte("modes"))
	link.output.flush()
	synctest.Wait()
	return link
}

func (l *fakeLink) Write(frame []byte) (int, error) {
	wait := max(time.Until(l.busyUntil), 0)
	l.frames++
	l.worstWait = max(l.worstWait, wait)
	l.busyUntil = time.Now().Add(wait)
	for _, part := range bytes.SplitAfter(frame, []byte(probeRequest)) {
		l.busyUntil = l.busyUntil.Add(time.Duration(len(part)) * time.Second / time.Duration(l.rate))
		if bytes.HasSuffix(part, []byte(probeRequest)) && !l.mute {
			l.answer("\x1b[0n")
		}
		if bytes.HasSuffix(part, []byte(fenceRequest)) {
			l.answer("\x1b[?6c")
		}
	}
	return len(frame), nil
}

func (l *fakeLink) answer(sequence string) {
	l.onTheirWay.Add(1)
	time.AfterFunc(time.Until(l.busyUntil)+l.roundTrip, func() {
		l.onTheirWay.Add(-1)
		l.output.takeAnswer(sequence)
	})
}

// play offers 60 frames of one size a second, and counts frames and waits afresh.
func (l *fakeLink) play(frameSize int, length time.Duration) {
	l.frames = 0
	l.worstWait = 0
	for range length / framePeriod {
		ready, _ := l.output.ready(time.Now())
		if ready {
			l.output.add(make([]byte, frameSize))
			l.output.flush()
		}
		if l.slow() != l.wasSlow {
			l.wasSlow = l.slow()
			l.flips++
		}
		time.Sleep(framePeriod)
		synctest.Wait()
	}
}

func (l *fakeLink) slow() bool { return l.output.motion() == NoMotion }

func TestALocalTerminalGetsEveryFrame(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		link := newFakeLink(5_000_000, time.Millisecond)
		link.play(60_000, 10*time.Second)
		if link.frames != 600 || link.flips != 0 {
			t.Errorf("%d frames of 600, and %d changes of verdict", link.frames, link.flips)
		}
	})
}

func TestAFastLinkGetsEveryFrameHoweverFar(t *testing.T) {
	for _, roundTrip := range []time.Duration{20 * time.Millisecond, 100 * time.Millisecond, 300 * time.Millisecond} {
		synctest.Test(t, func(t *testing.T) {
			link := newFakeLink(broadband, roundTrip)
			link.play(richFrame, 3*time.Second)
			link.play(richFrame, 10*time.Second)
			if link.frames != 600 || link.flips != 0 {
				t.Errorf("at %v: %d frames of 600, and %d changes of verdict", roundTrip, link.frames, link.flips)
			}
		})
	}
}

func TestASlowLinkIsKeptBusyWithAShortQueue(t *testing.T) {
	for _, frameSize := range []int{1_000, 3_000, richFrame} {
		synctest.Test(t, func(t *testing.T) {
			link := newFakeLink(modem, 100*time.Millisecond)
			link.play(frameSize, 2*time.Second)
			link.play(frameSize, 10*time.Second)
			rate := link.frames * frameSize / 10
			if link.worstWait > 100*time.Millisecond || rate < modem*2/3 {
				t.Errorf("frames of %d bytes queue for %v, at %d bytes a second", frameSize, link.worstWait, rate)
			}
		})
	}
}

func TestASlowLinkIsSoonNoticedAndStaysSlow(t *testing.T) {
	for _, frameSize := range []int{2_000, richFrame} {
		synctest.Test(t, func(t *testing.T) {
			link := newFakeLink(modem, 100*time.Millisecond)
			link.play(plainFrame, 5*time.Second)
			if link.slow() {
				t.Fatal("it is slow before any frame was dropped")
			}
			link.play(frameSize, 2*time.Second)
			if !link.slow() {
				t.Fatalf("frames of %d bytes went unnoticed", frameSize)
			}
			link.play(1_200, time.Minute) // flappy with no animation
			if link.flips != 1 {
				t.Errorf("frames of %d bytes: the verdict changed %d times", frameSize, link.flips)
			}
		})
	}
}

func TestALinkThatRecoversStopsBeingSlow(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		link := newFakeLink(modem, 100*time.Millisecond)
		link.play(richFrame, 2*time.Second)
		link.rate = broadband
		link.play(2_000, 10*time.Second)
		if link.slow() || link.flips != 2 {
			t.Errorf("slow is %v after %d changes of verdict", link.slow(), link.flips)
		}
	})
}

func TestATerminalThatNeverAnswersIsNotHeldBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		link := &fakeLink{rate: broadband, mute: true}
		link.output = newOutput(link, direct, nil)
		link.play(richFrame, direct.firstAnswerTimeout()+framePeriod)
		link.play(richFrame, 10*time.Second)
		if link.frames != 600 || link.flips != 0 {
			t.Errorf("%d frames of 600, and %d changes of verdict", link.frames, link.flips)
		}
	})
}

func TestLostAnswersDoNotStopThePicture(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		link := newFakeLink(broadband, time.Millisecond)
		link.play(richFrame, time.Second)
		link.mute = true
		link.play(richFrame, time.Second)
		link.mute = false
		link.play(richFrame, 2*answerTimeout)
		link.play(richFrame, time.Second)
		if link.frames != 60 {
			t.Errorf("%d frames of 60", link.frames)
		}
	})
}

func TestOneStallDoesNotMakeALinkSlow(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		link := newFakeLink(broadband, 20*time.Millisecond)
		link.play(richFrame, time.Second)
		link.busyUntil = time.Now().Add(time.Second)
		link.play(richFrame, 3*time.Second)
		if link.flips != 0 {
			t.Errorf("the verdict changed %d times", link.flips)
		}
	})
}

func TestJitterAndStallsDoNotAddUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		link := newFakeLink(broadband, time.Millisecond)
		for range 100 {
			link.busyUntil = time.Now().Add(300 * time.Millisecond)
			link.play(plainFrame, 2*time.Second)
		}
		if link.flips != 0 {
			t.Errorf("the verdict changed %d times", link.flips)
		}
	})
}

func TestALinkRecoversEvenIfOnlySmallFramesAreSent(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		link := newFakeLink(modem, time.Millisecond)
		link.play(richFrame, 2*time.Second)
		link.rate = broadband
		link.play(20, 2*firstRetryWait)
		if link.slow() || link.flips != 2 {
			t.Errorf("slow is %v after %d changes of verdict", link.slow(), link.flips)
		}
	})
}

func TestSparseMovesKeepALinkSlow(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		link := newFakeLink(modem, 100*time.Millisecond)
		link.play(richFrame, 2*time.Second)
		for range 60 {
			link.play(900, framePeriod) // a move of 2048 with no animation
			time.Sleep(time.Second)
		}
		if link.flips != 1 {
			t.Errorf("the verdict changed %d times", link.flips)
		}
	})
}

func TestNoAnswerIsLeftForTheShell(t *testing.T) {
	histories := map[string]func(*fakeLink){
		"quitting at once": func(*fakeLink) {},
		"a stall": func(link *fakeLink) {
			link.play(richFrame, 2*time.Second)
			link.busyUntil = time.Now().Add(9 * time.Second)
			link.play(richFrame, 5*time.Second)
		},
	}
	for name, history := range histories {
		synctest.Test(t, func(t *testing.T) {
			link := newFakeLink(broadband, 600*time.Millisecond)
			history(link)
			link.output.awaitAnswers()
			if left := link.onTheirWay.Load(); left != 0 {
				t.Errorf("after %s, %d are left", name, left)
			}
		})
	}
}

func TestLostAnswersDoNotHoldUpTheExit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		link := newFakeLink(broadband, time.Millisecond)
		link.mute = true
		link.play(richFrame, time.Second)
		link.mute = false
		link.play(richFrame, 2*answerTimeout)
		began := time.Now()
		link.output.awaitAnswers()
		if time.Since(began) > 10*time.Millisecond {
			t.Errorf("it took %v", time.Since(began))
		}
	})
}

func TestARemoteLinkThatCannotBeMeasuredIsSentFewBytes(t *testing.T) {
	cases := []struct {
		name, variables           string
		remote, fast, mute, limit bool
	}{
		{name: "tmux over SSH", variables: "TMUX=1", remote: true, limit: true},
		{name: "screen over SSH", variables: "STY=1", remote: true, limit: true},
		{name: "no answers over SSH", remote: true, mute: true, limit: true},
		{name: "tmux over SSH, said to be fast", variables: "TMUX=1", remote: true, fast: true},
		{name: "local tmux", variables: "TMUX=1"},
		{name: "bare SSH", remote: true},
	}
	for _, c := range cases {
		synctest.Test(t, func(t *testing.T) {
			known := identity{env: environment(c.variables), isRemote: c.remote}.link(Options{FastLink: c.fast})
			link := &fakeLink{rate: broadband, mute: c.mute}
			link.output = newOutput(link, known, nil)
			link.play(1000, 2*time.Second)
			link.play(1000, 10*time.Second)
			wantFrames, wantMotion := 600, FullMotion
			if c.limit {
				wantFrames, wantMotion = 10*unmeasuredRate/1000, LittleMotion
			}
			// Probes take a little of the budget.
			if link.frames < wantFrames-2 || link.frames > wantFrames || link.output.motion() != wantMotion {
				t.Errorf("%s: %d frames, and motion %v", c.name, link.frames, link.output.motion())
			}
		})
	}
}

// A busy start can delay the first answer, and the link then seems farther away than it is.
func TestALateFirstAnswerDoesNotFloodASlowLink(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		link := newFakeLink(modem, 450*time.Millisecond)
		link.roundTrip = 40 * time.Millisecond
		time.Sleep(time.Second)
		link.play(11_000, framePeriod)
		link.play(3_000, 5*time.Second)
		if link.worstWait > 400*time.Millisecond {
			t.Errorf("a frame queued for %v", link.worstWait)
		}
	})
}
