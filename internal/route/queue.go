package route

// queue is a binary heap that gives out its items in the order of their keys, the lowest first. container/heap would
// allocate for each item, and a search queues many thousands.
type queue[T any] struct {
	// items has the items as they came. Only the small tickets move within the heap.
	items []T
	heap  []ticket
}

type ticket struct {
	key  int64
	item int
}

func (q *queue[T]) isEmpty() bool { return len(q.heap) == 0 }

// first returns the item with the lowest key, and leaves it in the queue.
func (q *queue[T]) first() *T { return &q.items[q.heap[0].item] }

func (q *queue[T]) push(key int64, item T) {
	if q.isEmpty() {
		q.items = q.items[:0]
	}
	q.heap = append(q.heap, ticket{key, len(q.items)})
	q.items = append(q.items, item)
	for i := len(q.heap) - 1; i > 0 && q.isBefore(i, (i-1)/2); i = (i - 1) / 2 {
		q.swap(i, (i-1)/2)
	}
}

func (q *queue[T]) pop() T {
	first := q.first()
	last := len(q.heap) - 1
	q.heap[0] = q.heap[last]
	q.heap = q.heap[:last]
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
	return *first
}

func (q *queue[T]) isBefore(i, j int) bool { return q.heap[i].key < q.heap[j].key }

func (q *queue[T]) swap(i, j int) { q.heap[i], q.heap[j] = q.heap[j], q.heap[i] }
