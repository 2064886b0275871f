package route

// queue is a binary heap that gives out its items in the order of their keys, the lowest first. container/heap would
// allocate for each item, and a search queues many thousands.
type queue[T any] struct{ items []queued[T] }

type queued[T any] struct {
	key  int64
	item T
}

func (q *queue[T]) isEmpty() bool { return len(q.items) == 0 }

// first returns the item with the lowest key, and leaves it in the queue.
func (q *queue[T]) first() T { return q.items[0].item }

func (q *queue[T]) push(key int64, item T) {
	q.items = append(q.items, queued[T]{key, item})
	for i := len(q.items) - 1; i > 0 && q.isBefore(i, (i-1)/2); i = (i - 1) / 2 {
		q.swap(i, (i-1)/2)
	}
}

func (q *queue[T]) pop() T {
	first := q.first()
	last := len(q.items) - 1
	q.items[0] = q.items[last]
	q.items = q.items[:last]
	for i := 0; 2*i+1 < last; {
		child := 2*i + 1
		if child+1 < last && q.isBefore(child+1, child) {
			child++
		}
		if !q.isBefore(child, i) {
			break
		}
		q.swap(i, child)
		i = child
	}
	return first
}

func (q *queue[T]) isBefore(i, j int) bool { return q.items[i].key < q.items[j].key }

func (q *queue[T]) swap(i, j int) { q.items[i], q.items[j] = q.items[j], q.items[i] }
