package strictjson

import (
	"encoding"
	"errors"
	"reflect"
	"strconv"
	"strings"
)

// name reads a value that has a notation of its own.
func (d *decoder) name(target encoding.TextUnmarshaler) error {
	at := d.at
	if d.peek() == '"' {
		return d.located(at, target.UnmarshalText(d.unquoted()))
	}
	raw := d.raw()
	if !d.typed {
		return d.fail(at, "want a string, not %s", describe(raw))
	}
	digits := wholeNumber(raw)
	if digits == "" {
		return d.fail(at, "want a name or a whole number, not %s", describe(raw))
	}
	return d.located(at, target.UnmarshalText([]byte(digits)))
}

func (d *decoder) scalar(v reflect.Value) error {
	switch v.Kind() {
	case reflect.String:
		return d.words(v)
	case reflect.Bool:
		return d.flag(v)
	default:
		return d.number(v)
	}
}

func (d *decoder) words(v reflect.Value) error {
	first := d.peek()
	switch {
	case first == '"':
		v.SetString(string(d.unquoted()))
	case d.typed && (first == '-' || '0' <= first && first <= '9'): // a label such as 1776
		v.SetString(string(d.raw()))
	default:
		return d.wrongType("a string")
	}
	return nil
}

func (d *decoder) flag(v reflect.Value) error {
	at := d.at
	raw := d.raw()
	flag, ok := typedFlag(raw)
	if !ok || raw[0] == '"' && !d.typed {
		return d.fail(at, "want true or false, not %s", describe(raw))
	}
	v.SetBool(flag)
	return nil
}

func (d *decoder) number(v reflect.Value) error {
	at := d.at
	raw := d.raw()
	digits := string(raw)
	if d.typed && v.CanInt() && wholeNumber(raw) != "" {
		digits = wholeNumber(raw)
	}
	err := setNumber(v, digits)
	bare := strings.Trim(string(raw), `"`)
	switch {
	case err == nil:
		return nil
	case errors.Is(err, strconv.ErrRange):
		return d.fail(at, "%s is out of range", describe(raw))
	case v.CanFloat():
		return d.fail(at, "want a number, not %s", describe(raw))
	case v.CanUint():
		return d.fail(at, "want a whole number from 0, not %s", describe(raw))
	case d.typed && mayBeThousands(bare):
		return d.fail(at, "the point in %s may mark decimals or thousands; write the number without it", describe(raw))
	}
	return d.fail(at, "want a whole number, not %s", describe(raw))
}

func setNumber(v reflect.Value, digits string) error {
	switch {
	case v.CanFloat():
		n, err := strconv.ParseFloat(digits, v.Type().Bits())
		v.SetFloat(n)
		return err
	case v.CanUint():
		n, err := strconv.ParseUint(digits, 10, v.Type().Bits())
		v.SetUint(n)
		return err
	}
	n, err := strconv.ParseInt(digits, 10, v.Type().Bits())
	v.SetInt(n)
	return err
}
