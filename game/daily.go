package game

import (
	"strconv"
	"time"
)

// DailySeed returns the seed of the daily games on a time's own calendar date, such as 20270102.
func DailySeed(now time.Time) uint64 {
	year, month, day := now.Date()
	return uint64(year*10000 + int(month)*100 + day)
}

// DailyDate returns midnight UTC on the date whose daily games have a seed, if there is such a date.
func DailyDate(seed uint64) (time.Time, bool) {
	date, err := time.Parse("20060102", strconv.FormatUint(seed, 10))
	return date, err == nil
}
